/* Between a C struct and a plain object, by a table. The forward model needs both ways. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "values.h"

typedef enum { AS_WHOLE, AS_SIGNED, AS_NUMBER, AS_BYTE, AS_FLAG, AS_POINT, AS_OBJECT } form;

typedef struct layout layout;

typedef struct {
    form is;
    size_t offset;
    /* For AS_OBJECT. */
    layout *of;
    /* For an array. */
    size_t count, item_size;
} part;

/* A part for each field of the kind. */
struct layout {
    kind kind;
    part parts[16];
    JSAtom keys[16];
};

#define PART(type, member, ...) {.offset = offsetof(type, member), __VA_ARGS__}
#define PARTS(type, member, ...) \
    PART(type, member, .count = COUNT(((type *)0)->member), .item_size = sizeof *((type *)0)->member, __VA_ARGS__)

JSValue object_of(layout *by, const void *bytes);
/* Every field must be there. */
void read_object(layout *by, JSValueConst object, void *bytes);

/* A count of ticks or turns. With `may_be_absent`, none is 0. */
uint32_t read_count(JSValueConst value, const char *what, bool may_be_absent);
/* What a plan gives a player, by its number in an array or an object, to be HELD. Undefined if that is nothing. */
JSValue given_to(JSValueConst players, uint32_t number);

#endif
