/* What a team of any game has: vectors, parameters, chance and debug drawings. touchline.h includes it. */
#ifndef TOUCHLINE_HOST_H
#define TOUCHLINE_HOST_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    float x, y;
} tl_vec2;

static inline tl_vec2 tl_add(tl_vec2 a, tl_vec2 b) { return (tl_vec2){a.x + b.x, a.y + b.y}; }
static inline tl_vec2 tl_sub(tl_vec2 a, tl_vec2 b) { return (tl_vec2){a.x - b.x, a.y - b.y}; }
static inline tl_vec2 tl_scale(tl_vec2 v, float by) { return (tl_vec2){v.x * by, v.y * by}; }
static inline float tl_dot(tl_vec2 a, tl_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float tl_length(tl_vec2 v) { return sqrtf(tl_dot(v, v)); }
static inline float tl_distance(tl_vec2 a, tl_vec2 b) { return tl_length(tl_sub(a, b)); }
static inline float tl_angle(tl_vec2 v) { return atan2f(v.y, v.x); }
static inline tl_vec2 tl_from_angle(float radians) { return (tl_vec2){cosf(radians), sinf(radians)}; }

/* The same direction at length 1, or zero for zero. */
static inline tl_vec2 tl_unit(tl_vec2 v) {
    float length = tl_length(v);
    return length > 0 ? (tl_vec2){v.x / length, v.y / length} : (tl_vec2){0, 0};
}

/* The point `distance` from `from` on the way to `target`. */
static inline tl_vec2 tl_toward(tl_vec2 from, tl_vec2 target, float distance) {
    return tl_add(from, tl_scale(tl_unit(tl_sub(target, from)), distance));
}

/* ---- The host ---- */

/* This entrant's parameter, as in `team.wasm:depth=3`, or NULL. Free it or keep it. */
char *tl_parameter(const char *name);
/* A parameter as a number. One that is given and is not a number forfeits the match. */
double tl_number_parameter(const char *name, double otherwise);

/* These follow from the match's seed, and so does rand unless srand is given a number of the team's own. */
uint64_t tl_random(void);
float tl_random_between(float low, float high);

/* The fuel that this call can still use, so that a search can stop in time. On a tick that is the whole bank, of
 * which only a tenth is earned again. A match in which a team asks can be played again only under the same meter. */
uint64_t tl_fuel_left(void);

/* Makes the commands that this tick gives stand for so many more. The team is not called on those, and still earns
 * their fuel. Any hook ends it sooner; and the second also ends when anybody touches the ball. */
void tl_repeat_for(uint32_t ticks);
void tl_repeat_until_touch(uint32_t at_most);

/* The team's memory, which `touchline train` and `tournament run --remember` carry to its next match. tl_remember
 * keeps up to 4 MiB, in place of what was kept before. tl_recall gives a copy to free, which at first is empty.
 * Files that the team writes are kept too. */
void *tl_recall(size_t *length);
void tl_remember(const void *bytes, size_t length);

/* Forfeits the match with a message. */
__attribute__((noreturn)) void tl_abort(const char *message);

/* Debug drawings last one tick, and cost the same whether or not anyone is watching. */
typedef enum { TL_WHITE, TL_RED, TL_YELLOW, TL_GREEN, TL_BLUE, TL_MAGENTA } tl_colour;
void tl_draw_line(tl_vec2 start, tl_vec2 end, tl_colour colour);
void tl_draw_circle(tl_vec2 centre, float radius, tl_colour colour);
void tl_draw_text(tl_vec2 at, const char *text, tl_colour colour);

#ifdef __cplusplus
}
#endif

#endif
