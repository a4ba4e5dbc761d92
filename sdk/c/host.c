/* The imports of touchline_host.h, in the component model's canonical ABI. */
#include <stdio.h>

#include "touchline.h"
#include "touchline_abi.h"

typedef struct {
    bool exists;
    char *text;
    size_t length;
} optional_text;

IMPORT("host", "abort") void tl_host_abort(const char *message, size_t length, list *frames, size_t count);
IMPORT("host", "parameter") void tl_host_parameter(const char *name, size_t length, optional_text *value);
IMPORT("host", "random") uint64_t tl_host_random(void);
TOOL("draw-line") void tl_host_draw_line(float x, float y, float end_x, float end_y, int colour);
TOOL("draw-circle") void tl_host_draw_circle(float x, float y, float radius, int colour);
TOOL("draw-text") void tl_host_draw_text(float x, float y, const char *text, size_t length, int colour);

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

void tl_abort(const char *message) {
    tl_host_abort(message, strlen(message), NULL, 0);
    __builtin_trap();
}

void tl_draw_line(tl_vec2 start, tl_vec2 end, tl_colour colour) {
    tl_host_draw_line(start.x, start.y, end.x, end.y, (int)colour);
}

void tl_draw_circle(tl_vec2 centre, float radius, tl_colour colour) {
    tl_host_draw_circle(centre.x, centre.y, radius, (int)colour);
}

void tl_draw_text(tl_vec2 at, const char *text, tl_colour colour) {
    tl_host_draw_text(at.x, at.y, text, strlen(text), (int)colour);
}
