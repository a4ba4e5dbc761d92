/* What a team of any game can import. */
#ifndef COMMON_H
#define COMMON_H

#include "values.h"

/* Runs the prelude too. */
void export_common(JSValueConst module);
/* For a game that has drawings. */
void export_drawing(JSValueConst module, void (*line)(tl_vec2, tl_vec2, tl_colour),
                    void (*circle)(tl_vec2, float, tl_colour), void (*text)(tl_vec2, const char *, tl_colour));
/* A constant, which cannot be changed. */
void export_point(JSValueConst module, const char *key, tl_vec2 at);

/* One of the team's files with a 0 after it, to be freed; or NULL. */
char *read_file(const char *path, size_t *length);

#endif
