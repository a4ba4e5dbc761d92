/* QuickJS is compiled as part of this file, which can then see its insides. sdk/js/build puts the macro in. */
#define POLL_HERE unlikely(--ctx->interrupt_counter <= 0 && (sf->cur_pc = pc + 1, __js_poll_interrupts(ctx)))
#include "quickjs.c" /* NOLINT(*suspicious-include) */

#include "engine.h"

_Static_assert(sizeof(JSProperty) == sizeof(JSValue), "values can stand for properties");

engine_mould engine_mould_of(JSValueConst sample) { return (engine_mould){js_dup_shape(JS_VALUE_GET_OBJ(sample)->shape), NULL}; }

JSValue engine_new_object(JSContext *js, engine_mould *mould, JSValue *values) {
    JSObject *object = mould->spare;
    if (object) {
        mould->spare = (JSObject *)(uintptr_t)JS_VALUE_GET_INT(object->prop[0].u.value);
        memcpy(object->prop, values, mould->shape->prop_count * sizeof *values);
        return JS_MKPTR(JS_TAG_OBJECT, object);
    }
    JSValue made = JS_NewObjectFromShape(js, js_dup_shape(mould->shape), JS_CLASS_OBJECT, (JSProperty *)values);
    /* A plain object has no other use for this. */
    if (JS_IsObject(made)) JS_VALUE_GET_OBJ(made)->u.opaque = mould;
    return made;
}

static void recycle(JSContext *js, JSValue value, int depth);

static inline void recycle_all(JSContext *js, JSValue *values, uint32_t count, int depth) {
    for (JSValue *place = values; place < values + count; place++) {
        JSValue value = *place;
        if (!JS_VALUE_HAS_REF_COUNT(value)) continue;
        *place = JS_UNDEFINED;
        recycle(js, value, depth - 1);
    }
}

/* A team can hang a chain of any length on what it is given, hence the depth. */
static void recycle(JSContext *js, JSValue value, int depth) {
    JSObject *object = JS_VALUE_GET_OBJ(value);
    if (depth && JS_IsObject(value) && JS_REF_COUNT(object) == 1 && !object->first_weak_ref) {
        engine_mould *mould = object->class_id == JS_CLASS_OBJECT ? object->u.opaque : NULL;
        if (mould && mould->shape == object->shape && object->extensible && !object->is_prototype) {
            recycle_all(js, (JSValue *)object->prop, mould->shape->prop_count, depth);
            object->prop[0].u.value = js_int32((int32_t)(uintptr_t)mould->spare);
            mould->spare = object;
            return;
        }
        if (object->class_id == JS_CLASS_ARRAY && object->fast_array)
            recycle_all(js, object->u.array.u.values, object->u.array.count, depth);
    }
    JS_FreeValue(js, value);
}

void engine_recycle(JSContext *js, JSValue value) { recycle(js, value, 5); }

const JSValue *engine_values(JSValueConst object, const engine_mould *mould) {
    if (!JS_IsObject(object) || JS_VALUE_GET_OBJ(object)->shape != mould->shape) return NULL;
    return (const JSValue *)JS_VALUE_GET_OBJ(object)->prop;
}

/* Its generator would stay at 0. */
void engine_seed(JSContext *js, uint64_t seed) { js->random_state = seed | 1; }

void engine_interrupt_after(JSContext *js, int steps) { js->interrupt_counter = steps; }

static size_t write_frame(JSContext *js, JSValueConst function, const uint8_t *place, char *text, size_t room) {
    JSFunctionBytecode *code = JS_GetFunctionBytecode(function);
    if (!code) return 0;
    int column, line = place ? find_line_num(js, code, place - code->byte_code_buf - 1, &column) : code->line_num;
    char name[ATOM_GET_STR_BUF_SIZE], file[400];
    const char *called = code->func_name ? JS_AtomGetStr(js, name, sizeof name, code->func_name) : "<anonymous>";
    size_t length =
        snprintf(text, room, "%s (%s:%d)\n", called, JS_AtomGetStr(js, file, sizeof file, code->filename), line);
    return length < room ? length : 0;
}

size_t engine_backtrace(JSContext *js, char *text, size_t room) {
    enum { FRAMES = 6 };
    size_t length = 0;
    JSStackFrame *frame = js->rt->current_stack_frame;
    for (int count = 0; frame && count < FRAMES; frame = frame->prev_frame, count++)
        length += write_frame(js, frame->cur_func, frame->cur_pc, text + length, room - length);
    return length;
}

size_t engine_definition(JSContext *js, JSValueConst function, char *text, size_t room) {
    return write_frame(js, function, NULL, text, room);
}
