/* What the interpreter needs of QuickJS beyond its public interface. */
#ifndef ENGINE_H
#define ENGINE_H

#include "quickjs.h"

/* What the plain objects of one kind share. */
typedef struct {
    struct JSShape *shape;
    /* Those that can be used again, each holding the next as its first value. */
    struct JSObject *spare;
} engine_mould;

/* The sample must have a property, and never change or be freed. */
engine_mould engine_mould_of(JSValueConst sample);
/* Takes over a value for each of the mould's properties. It costs a fraction of defining them one by one. */
JSValue engine_new_object(JSContext *js, engine_mould *mould, JSValue *values);
/* Frees a value, but keeps those parts of it for their moulds that the team has neither kept nor reshaped. */
void engine_recycle(JSContext *js, JSValue value);
/* An object's values if it has exactly the mould's shape, or else NULL. */
const JSValue *engine_values(JSValueConst object, const engine_mould *mould);

void engine_seed(JSContext *js, uint64_t seed);
/* How many calls and jumps are to pass before the interrupt handler runs. */
void engine_interrupt_after(JSContext *js, int steps);

/* These write frames as "name (file:line)", each on a line, and return the length. */
size_t engine_backtrace(JSContext *js, char *text, size_t room);
size_t engine_definition(JSContext *js, JSValueConst function, char *text, size_t room);

#endif
