#include "common.h"

#include "layout.h"
#include "touchline_abi.h"

typedef struct {
    bool exists;
    char *bytes;
    size_t length;
} optional_bytes;

IMPORT("host", "log") void host_log(const char *text, size_t length);
IMPORT("host", "read-file") void host_read_file(const char *path, size_t length, optional_bytes *file);

/* The build makes it of prelude.js. */
extern const char PRELUDE[];

static names COLOURS = {.what = "a colour", .words = {"white", "red", "yellow", "green", "blue", "magenta"}};
static void (*draw_line)(tl_vec2, tl_vec2, tl_colour);
static void (*draw_circle)(tl_vec2, float, tl_colour);
static void (*draw_text)(tl_vec2, const char *, tl_colour);

char *read_file(const char *path, size_t *length) {
    optional_bytes file;
    host_read_file(path, strlen(path), &file);
    if (!file.exists) return NULL;
    /* `cabi_realloc` leaves a byte to spare. */
    file.bytes[*length = file.length] = 0;
    return file.bytes;
}

/* The host takes only UTF-8, in which half of a surrogate pair has no form. */
static const char *well_formed(JSValueConst value) {
    HELD string = JS_ToString(js, value);
    has_mistake |= JS_IsException(string);
    if (has_mistake) return read_text(JS_UNDEFINED, "");
    HELD mend = JS_GetPropertyStr(js, string, "toWellFormed");
    HELD mended = JS_Call(js, mend, string, 0, NULL);
    return read_text(mended, "text");
}

FUNCTION(write_log) {
    const char *words = well_formed(given[0]);
    host_log(words, strlen(words));
    JS_FreeCString(js, words);
    return JS_UNDEFINED;
}

static JSValue file_as(JSValueConst named, bool is_text) {
    const char *path = read_text(named, "a file's name");
    size_t length;
    char *bytes = read_file(path, &length);
    JS_FreeCString(js, path);
    if (!bytes) {
        mistake("a file's name", "that of one in the team's folder", named);
        return JS_UNDEFINED;
    }
    size_t mark = is_text && !strncmp(bytes, "\xEF\xBB\xBF", 3) ? 3 : 0;
    JSValue file =
        is_text ? JS_NewStringLen(js, bytes + mark, length - mark) : JS_NewUint8ArrayCopy(js, (uint8_t *)bytes, length);
    free(bytes);
    return file;
}

FUNCTION(file_text) { return file_as(given[0], true); }
FUNCTION(file_bytes) { return file_as(given[0], false); }

FUNCTION(parameter) {
    const char *key = read_text(given[0], "a parameter's name");
    JSValue value;
    if (JS_IsNumber(given[1])) {
        value = number(tl_number_parameter(key, read_number(given[1], "")));
    } else {
        char *words = tl_parameter(key);
        value = words ? JS_NewString(js, words) : JS_DupValue(js, given[1]);
        free(words);
    }
    JS_FreeCString(js, key);
    return value;
}

FUNCTION(random_bits) { return JS_NewBigUint64(js, tl_random()); }

FUNCTION(random_between) {
    double low = read_number(given[0], "the low end"), high = read_number(given[1], "the high end");
    return number(low + (high - low) * (double)(tl_random() >> 40) / (1 << 24));
}

FUNCTION(fuel_left) { return number((double)tl_fuel_left()); }

FUNCTION(repeat_for) {
    tl_repeat_for(read_count(given[0], "the number of ticks", false));
    return JS_UNDEFINED;
}

FUNCTION(repeat_until_touch) {
    tl_repeat_until_touch(read_count(given[0], "the most ticks", false));
    return JS_UNDEFINED;
}

FUNCTION(recall) {
    size_t length;
    uint8_t *bytes = tl_recall(&length);
    JSValue copy = JS_NewUint8ArrayCopy(js, bytes, length);
    free(bytes);
    return copy;
}

FUNCTION(recall_text) {
    size_t length;
    char *bytes = tl_recall(&length);
    JSValue copy = JS_NewStringLen(js, bytes, length);
    free(bytes);
    return copy;
}

FUNCTION(remember) {
    size_t start, length, whole, each;
    if (JS_IsString(given[0])) {
        const char *words = JS_ToCStringLen(js, &length, given[0]);
        if (!words) return JS_EXCEPTION;
        tl_remember(words, length);
        JS_FreeCString(js, words);
    } else if (JS_GetTypedArrayType(given[0]) >= 0) {
        HELD buffer = JS_GetTypedArrayBuffer(js, given[0], &start, &length, &each);
        const uint8_t *bytes = JS_IsException(buffer) ? NULL : JS_GetArrayBuffer(js, &whole, buffer);
        if (!bytes) return JS_EXCEPTION;
        tl_remember(bytes + start, length);
    } else {
        mistake("what is remembered", "a typed array, or text such as JSON.stringify gives", given[0]);
    }
    return JS_UNDEFINED;
}

static tl_colour colour(JSValueConst value) { return JS_IsUndefined(value) ? TL_YELLOW : read_name(&COLOURS, value); }

FUNCTION(line) {
    draw_line(read_point(given[0], "a line's start"), read_point(given[1], "a line's end"), colour(given[2]));
    return JS_UNDEFINED;
}

FUNCTION(circle) {
    draw_circle(read_point(given[0], "a circle's centre"), (float)read_number(given[1], "a radius"), colour(given[2]));
    return JS_UNDEFINED;
}

FUNCTION(label) {
    tl_vec2 at = read_point(given[0], "a text's place");
    const char *words = well_formed(given[1]);
    draw_text(at, words, colour(given[2]));
    JS_FreeCString(js, words);
    return JS_UNDEFINED;
}

static const JSCFunctionListEntry DRAW[] = {METHOD("line", line), METHOD("circle", circle), METHOD("text", label)};
static const JSCFunctionListEntry COMMON[] = {
    METHOD("parameter", parameter), METHOD("randomBits", random_bits), METHOD("randomBetween", random_between),
    METHOD("fuelLeft", fuel_left),  METHOD("readText", file_text),     METHOD("readBytes", file_bytes),
    METHOD("repeatFor", repeat_for), METHOD("repeatUntilTouch", repeat_until_touch),
    METHOD("recall", recall),       METHOD("recallText", recall_text), METHOD("remember", remember),
};

void export_common(JSValueConst module) {
    JSValue class = define_vec2();
    JS_SetPropertyStr(js, module, "Vec2", class);
    JS_SetPropertyFunctionList(js, module, COMMON, COUNT(COMMON));

    HELD prelude = JS_Eval(js, PRELUDE, strlen(PRELUDE), "<sdk>", JS_EVAL_TYPE_GLOBAL | JS_EVAL_FLAG_STRICT);
    HELD write = JS_NewCFunction(js, write_log, "write", 4);
    JS_FreeValue(js, JS_Call(js, prelude, JS_UNDEFINED, 2, (JSValue[]){write, class}));
}

void export_drawing(JSValueConst module, void (*line)(tl_vec2, tl_vec2, tl_colour),
                    void (*circle)(tl_vec2, float, tl_colour), void (*text)(tl_vec2, const char *, tl_colour)) {
    draw_line = line, draw_circle = circle, draw_text = text;
    JSValue draw = JS_NewObject(js);
    JS_SetPropertyFunctionList(js, draw, DRAW, COUNT(DRAW));
    JS_SetPropertyStr(js, module, "draw", draw);
}

void export_point(JSValueConst module, const char *key, tl_vec2 at) {
    JSValue constant = point(at);
    JS_FreezeObject(js, constant);
    JS_SetPropertyStr(js, module, key, constant);
}
