#include "layout.h"

static JSValue item_of(const part *as, const void *at) {
    switch (as->is) {
    case AS_WHOLE: return whole(*(const uint32_t *)at);
    case AS_SIGNED: return JS_NewInt32(js, *(const int32_t *)at);
    case AS_NUMBER: return number(*(const float *)at);
    case AS_BYTE: return whole(*(const uint8_t *)at);
    case AS_FLAG: return flag(*(const bool *)at);
    case AS_POINT: return point(*(const tl_vec2 *)at);
    default: return object_of(as->of, at);
    }
}

JSValue object_of(layout *by, const void *bytes) {
    JSValue values[COUNT(by->parts)];
    for (size_t field = 0; by->kind.fields[field]; field++) {
        const part *as = &by->parts[field];
        const char *at = (const char *)bytes + as->offset;
        values[field] = as->count ? ARRAY(as->count, item_of(as, at + i * as->item_size)) : item_of(as, at);
    }
    return record(&by->kind, values);
}

static void read_item(const part *as, const char *what, JSValueConst value, void *at) {
    switch (as->is) {
    case AS_WHOLE: *(uint32_t *)at = (uint32_t)read_number(value, what); break;
    case AS_SIGNED: *(int32_t *)at = JS_IsNull(value) ? -1 : (int32_t)read_number(value, what); break;
    case AS_NUMBER: *(float *)at = (float)read_number(value, what); break;
    case AS_BYTE: *(uint8_t *)at = (uint8_t)read_number(value, what); break;
    case AS_FLAG: *(bool *)at = JS_ToBool(js, value); break;
    case AS_POINT: *(tl_vec2 *)at = read_point(value, what); break;
    default:
        if (!JS_IsObject(value)) mistake(what, "an object", value);
        read_object(as->of, value, at);
    }
}

void read_object(layout *by, JSValueConst object, void *bytes) {
    for (size_t each = 0; by->kind.fields[each] && !has_mistake; each++) {
        const char *what = by->kind.fields[each];
        const part *as = &by->parts[each];
        char *at = (char *)bytes + as->offset;
        if (!by->keys[each]) by->keys[each] = JS_NewAtom(js, what);
        HELD value = field(object, by->keys[each]);
        if (!as->count) read_item(as, what, value, at);
        else if (read_length(value, what) != as->count) mistake(what, "as long as it was", value);
        for (uint32_t i = 0; i < as->count && !has_mistake; i++) {
            HELD item = given_to(value, i);
            read_item(as, what, item, at + i * as->item_size);
        }
    }
}

uint32_t read_count(JSValueConst value, const char *what, bool may_be_absent) {
    if (may_be_absent && JS_IsUndefined(value)) return 0;
    double count = read_number(value, what);
    if (!(count >= 0)) mistake(what, "0 or more", value);
    return (uint32_t)count;
}

JSValue given_to(JSValueConst players, uint32_t number) {
    if (has_mistake || !JS_IsObject(players)) return JS_UNDEFINED;
    JSValue value = JS_GetPropertyUint32(js, players, number);
    /* A getter of the team's own has thrown. */
    has_mistake |= JS_IsException(value);
    return has_mistake || JS_IsNull(value) ? JS_UNDEFINED : value;
}
