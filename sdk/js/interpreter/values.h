/* Between C and JavaScript. Whatever makes a value takes over the values that it is given. */
#ifndef VALUES_H
#define VALUES_H

#include "engine.h"
#include "touchline_host.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

extern JSContext *js;

/* A kind of plain object, with these fields and methods. */
typedef struct {
    const char *fields[16];
    const JSCFunctionListEntry *methods;
    int method_count;
    engine_mould mould;
} kind;

/* The strings that stand for the cases of an enum. */
typedef struct {
    const char *what;
    const char *words[15];
    JSValue strings[15];
    bool is_ready;
} names;

#define WITH(list) .methods = (list), .method_count = COUNT(list)
#define RECORD(of, ...) record(&(of), (JSValue[]){__VA_ARGS__})
/* The array of an expression, for each `i` below `count`. */
#define ARRAY(count, item)                                                  \
    ({                                                                      \
        size_t length_ = (count);                                           \
        JSValue *items_ = js_malloc(js, sizeof(JSValue) * (length_ + 1));   \
        for (size_t i = 0; i < length_; i++) items_[i] = (item);            \
        JSValue array_ = JS_NewArrayFrom(js, (int)length_, items_);         \
        js_free(js, items_);                                                \
        array_;                                                             \
    })

void define_methods(JSValueConst object, const JSCFunctionListEntry *methods, int count);
JSValue record(kind *of, JSValue *values);
JSValue name(names *of, int index);
JSValue vec2(double x, double y);
static inline JSValue point(tl_vec2 at) { return vec2(at.x, at.y); }
static inline JSValue number(double value) { return JS_NewFloat64(js, value); }
static inline JSValue whole(uint32_t value) { return JS_NewUint32(js, value); }
static inline JSValue flag(bool value) { return JS_NewBool(js, value); }

/* A reader that is given the wrong thing notes a TypeError, and gives zeros. So a function can read all of its
 * arguments and go on, and only its result is lost. `what` says in the message which value it was. */
extern bool has_mistake;
void mistake(const char *what, const char *wanted, JSValueConst given);

typedef struct {
    double x, y;
} exact_point;

double read_number(JSValueConst value, const char *what);
exact_point read_exact_point(JSValueConst value, const char *what);
tl_vec2 read_point(JSValueConst value, const char *what);
int read_name(names *of, JSValueConst value);
/* Of an array. */
size_t read_length(JSValueConst value, const char *what);
/* Free it with JS_FreeCString. */
const char *read_text(JSValueConst value, const char *what);

/* A value that is freed at the end of its block. */
#define HELD __attribute__((cleanup(release))) JSValue
static inline void release(JSValue *value) { JS_FreeValue(js, *value); }

/* An object's property, to be HELD. */
#define FIELD(object, key)                          \
    ({                                              \
        static JSAtom atom_;                        \
        if (!atom_) atom_ = JS_NewAtom(js, key);    \
        field(object, atom_);                       \
    })
JSValue field(JSValueConst object, JSAtom key);

/* Defines a function of `self` and `given`, which has at least four arguments: those left out are undefined. */
#define FUNCTION(called)                                                                            \
    static JSValue called##_body(JSValueConst self, JSValueConst *given);                           \
    static JSValue called(JSContext *context, JSValueConst self, int count, JSValueConst *given) {  \
        (void)context, (void)count;                                                                 \
        return unless_mistaken(called##_body(self, given));                                         \
    }                                                                                               \
    static JSValue called##_body(__attribute__((unused)) JSValueConst self, __attribute__((unused)) JSValueConst *given)
#define METHOD(key, function) JS_CFUNC_DEF(key, 4, function)
#define CONSTANT(key, value) JS_PROP_DOUBLE_DEF(key, value, JS_PROP_C_W_E)
JSValue unless_mistaken(JSValue result);

/* Gives the class Vec2. It comes before any vector is made. */
JSValue define_vec2(void);
extern kind VEC2;

#endif
