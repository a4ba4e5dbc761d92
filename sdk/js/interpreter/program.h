/* The team's own program: loading it, and calling it. Whatever it throws forfeits the match. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "values.h"

typedef struct {
    const char *name;
    /* Adds the game's own to what "touchline/NAME" exports. */
    void (*export)(JSValueConst module);
} game;

/* Runs team.js, unless that has been done. It must export each of the functions, of which the last is NULL. */
void program_load(const game *playing, const char *const *functions);
/* Something that it exports, to be HELD. */
JSValue program_export(const char *key);
/* An exported string, or NULL. */
const char *program_text(const char *key);
/* Calls a function if it is exported. It takes over the argument, and its answer is to be HELD. */
JSValue program_call(const char *key, JSValue argument);
void program_tell(const char *key, JSValue argument);
/* After reading the answer of that function: forfeits if it was not what it should be. */
void program_check_answer(const char *key);

#endif
