#include "values.h"

#include <stdio.h>
#include <string.h>

JSContext *js;
bool has_mistake;

void define_methods(JSValueConst object, const JSCFunctionListEntry *methods, int count) {
    JS_SetPropertyFunctionList(js, object, methods, count);
    /* QuickJS would make each on its first use, and a tick would pay. */
    for (int i = 0; i < count; i++) JS_FreeValue(js, JS_GetPropertyStr(js, object, methods[i].name));
}

static void define(kind *of) {
    HELD prototype = JS_NewObject(js);
    define_methods(prototype, of->methods, of->method_count);
    JSValue sample = of->methods ? JS_NewObjectProto(js, prototype) : JS_NewObject(js);
    for (const char **key = of->fields; *key; key++)
        JS_DefinePropertyValueStr(js, sample, *key, JS_UNDEFINED, JS_PROP_C_W_E);
    of->mould = engine_mould_of(sample);
}

JSValue record(kind *of, JSValue *values) {
    if (!of->mould.shape) define(of);
    return engine_new_object(js, &of->mould, values);
}

static const JSValue *strings(names *of) {
    if (!of->is_ready)
        for (int i = 0; of->words[i]; i++) of->strings[i] = JS_NewAtomString(js, of->words[i]);
    of->is_ready = true;
    return of->strings;
}

JSValue name(names *of, int index) { return JS_DupValue(js, strings(of)[index]); }

void mistake(const char *what, const char *wanted, JSValueConst given) {
    if (has_mistake) return;
    /* The prelude knows how to show any value. */
    HELD global = JS_GetGlobalObject(js);
    HELD inspect = FIELD(global, "__inspect");
    HELD shown = JS_Call(js, inspect, JS_UNDEFINED, 1, &given);
    const char *text = JS_ToCString(js, shown);
    /* QuickJS would cut a message that it formats at 256 bytes. */
    char message[500];
    snprintf(message, sizeof message, "%s must be %s, but it is %.80s", what, wanted, text ? text : "something else");
    JSValue error = JS_NewTypeError(js, "%s", "");
    JS_DefinePropertyValueStr(js, error, "message", JS_NewString(js, message), JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    JS_Throw(js, error);
    JS_FreeCString(js, text);
    has_mistake = true;
}

JSValue unless_mistaken(JSValue result) {
    if (!has_mistake) return result;
    has_mistake = false;
    JS_FreeValue(js, result);
    return JS_EXCEPTION;
}

JSValue field(JSValueConst object, JSAtom key) {
    if (has_mistake || !JS_IsObject(object)) return JS_UNDEFINED;
    JSValue value = JS_GetProperty(js, object, key);
    /* A getter of the team's own has thrown. */
    has_mistake |= JS_IsException(value);
    return has_mistake ? JS_UNDEFINED : value;
}

static double as_number(JSValueConst value) {
    return JS_VALUE_GET_TAG(value) == JS_TAG_INT ? JS_VALUE_GET_INT(value) : JS_VALUE_GET_FLOAT64(value);
}

double read_number(JSValueConst value, const char *what) {
    if (JS_IsNumber(value)) return as_number(value);
    mistake(what, "a number", value);
    return 0;
}

exact_point read_exact_point(JSValueConst value, const char *what) {
    const JSValue *own = engine_values(value, &VEC2.mould);
    if (own && JS_IsNumber(own[0]) && JS_IsNumber(own[1])) return (exact_point){as_number(own[0]), as_number(own[1])};
    HELD x = FIELD(value, "x");
    HELD y = FIELD(value, "y");
    if (JS_IsNumber(x) && JS_IsNumber(y)) return (exact_point){as_number(x), as_number(y)};
    HELD position = FIELD(value, "position");
    mistake(what, JS_IsObject(position) ? "a point, such as this one's .position" : "a point, with an x and a y", value);
    return (exact_point){0, 0};
}

tl_vec2 read_point(JSValueConst value, const char *what) {
    exact_point exact = read_exact_point(value, what);
    return (tl_vec2){(float)exact.x, (float)exact.y};
}

int read_name(names *of, JSValueConst value) {
    const JSValue *known = strings(of);
    /* Strings that were written out in the source are the very same ones. */
    for (int i = 0; of->words[i]; i++)
        if (known[i] == value) return i;
    for (int i = 0; of->words[i]; i++)
        if (JS_IsStrictEqual(js, known[i], value)) return i;
    char wanted[300] = "one of";
    for (int i = 0; of->words[i]; i++) {
        size_t length = strlen(wanted);
        snprintf(wanted + length, sizeof wanted - length, "%s \"%s\"", i ? "," : "", of->words[i]);
    }
    mistake(of->what, wanted, value);
    return 0;
}

size_t read_length(JSValueConst value, const char *what) {
    int64_t length = 0;
    if (!JS_IsArray(value) || JS_GetLength(js, value, &length) < 0) mistake(what, "an array", value);
    return (size_t)length;
}

const char *read_text(JSValueConst value, const char *what) {
    if (JS_IsString(value)) return JS_ToCString(js, value);
    mistake(what, "a string", value);
    HELD empty = JS_NewString(js, "");
    return JS_ToCString(js, empty);
}
