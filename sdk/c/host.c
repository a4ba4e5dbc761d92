/* The imports that every game has, in the component model's canonical ABI. */
#include "touchline_abi.h"
#include "touchline_host.h"

typedef struct {
    bool exists;
    char *text;
    size_t length;
} optional_text;

IMPORT("host", "abort") void tl_host_abort(const char *message, size_t length, list *frames, size_t count);
IMPORT("host", "parameter") void tl_host_parameter(const char *name, size_t length, optional_text *value);
IMPORT("host", "random") uint64_t tl_host_random(void);
IMPORT("host", "fuel-left") uint64_t tl_host_fuel_left(void);
IMPORT("host", "recall") void tl_host_recall(list *bytes);
IMPORT("host", "remember") void tl_host_remember(const void *bytes, size_t length);
IMPORT("host", "repeat") void tl_host_repeat(uint32_t ticks, bool until_touch);

/* The host puts lists and strings where this says. One byte to spare makes each a valid block to
 * free, however short, and leaves a string room for its terminator. */
__attribute__((export_name("cabi_realloc"))) void *tl_reallocate(void *old, size_t old_size, size_t alignment,
                                                                 size_t size) {
    (void)alignment;
    void *block = realloc(old_size ? old : NULL, size + 1);
    if (!block) tl_abort("out of memory");
    return block;
}

char *tl_parameter(const char *name) {
    optional_text value;
    tl_host_parameter(name, strlen(name), &value);
    if (!value.exists) return NULL;
    value.text[value.length] = 0;
    return value.text;
}

double tl_number_parameter(const char *name, double otherwise) {
    char *text = tl_parameter(name), *end;
    if (!text) return otherwise;
    double number = strtod(text, &end);
    if (end == text || *end) {
        char message[200];
        snprintf(message, sizeof message, "the parameter %s=%s is not a number", name, text);
        tl_abort(message);
    }
    free(text);
    return number;
}

uint64_t tl_random(void) { return tl_host_random(); }

float tl_random_between(float low, float high) {
    return low + (high - low) * ((float)(tl_random() >> 40) / (float)(1 << 24));
}

uint64_t tl_fuel_left(void) { return tl_host_fuel_left(); }

void tl_repeat_for(uint32_t ticks) { tl_host_repeat(ticks, false); }
void tl_repeat_until_touch(uint32_t at_most) { tl_host_repeat(at_most, true); }

void *tl_recall(size_t *length) {
    list bytes;
    tl_host_recall(&bytes);
    *length = bytes.length;
    return (void *)bytes.start;
}

void tl_remember(const void *bytes, size_t length) { tl_host_remember(bytes, length); }

void tl_abort(const char *message) {
    finish_line();
    tl_host_abort(message, strlen(message), NULL, 0);
    __builtin_trap();
}
