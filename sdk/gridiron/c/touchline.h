/* Write a team of Touchline's gridiron in C or C++: define tl_attack and tl_defend, and any of the hooks at the end.
 *
 * Lengths are yards, and velocities yards a tick. +y is down the screen, and the offence runs toward y = 0.
 *
 * printf goes to the team's log, and a failed assert forfeits the match with its message. */
#ifndef TOUCHLINE_H
#define TOUCHLINE_H

#include "touchline_host.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TL_TEAM "gridiron-team"
#define TL_TOOLS "gridiron-tools"

#define TL_WIDTH 53.33f /* the sidelines are at x = 0 and at this */
#define TL_SPOT_X 26.0f /* every play starts around the spot, and gains are measured from it */
#define TL_SPOT_Y 75.0f
#define TL_PLAY_TICKS 1200 /* no play lasts longer */
#define TL_ATTACKERS 7     /* the runner is number 0, and the blockers follow */
#define TL_DEFENDERS 11    /* linemen are numbers 0 to 3, linebackers 4 to 6 and backs 7 to 10 */

/* ---- The view ---- */

typedef struct {
    tl_vec2 position, velocity;
    float pace;   /* its top speed is a fifth of this */
    bool is_held; /* in a block, where it stays for the rest of the play */
} tl_player;

typedef enum { TL_NOT_OVER, TL_TOUCHDOWN, TL_TACKLE, TL_OUT_OF_BOUNDS, TL_CLOCK } tl_end;

/* From the rounds that are over. */
typedef struct {
    uint32_t points;
    float yards;
} tl_tally;

typedef struct {
    uint32_t tick, play_tick; /* of the match and of this play, from 0 */
    uint32_t round, rounds;   /* the first round is 0 */
    bool is_attacking;
    bool has_gain_to_beat; /* in the second play of a round */
    float gain_to_beat;
    float gain; /* what this play would gain if it ended now */
    tl_end end; /* after a roll-out, why the play is over; then nothing moves */
    tl_tally us, them;
    tl_player offence[TL_ATTACKERS], defence[TL_DEFENDERS];
} tl_view;

/* Of those who are not held; or of all, if they all are. */
const tl_player *tl_nearest_free_defender(const tl_view *view, tl_vec2 to);
/* Held or not, since either holds whoever touches it. */
const tl_player *tl_nearest_blocker(const tl_view *view, tl_vec2 to);

/* ---- The forward model ---- */

/* What everybody does in a roll-out. Start from {.ticks = N}. With no direction, the runner goes north, a blocker at
 * the nearest free defender, and a defender at the runner. */
typedef struct {
    uint32_t ticks;         /* 1,200 at most */
    uint32_t command_ticks; /* for how many of them the directions hold; 0 for all */
    uint32_t commanded;     /* a bit for each player who has one */
    tl_vec2 directions[TL_ATTACKERS + TL_DEFENDERS];
} tl_plan;

/* Defenders are numbered on from TL_ATTACKERS. */
static inline void tl_plan_direction(tl_plan *plan, int player, tl_vec2 direction) {
    plan->directions[player] = direction;
    plan->commanded |= 1U << player;
}

/* Plays a view on with the engine's own tick, to the end of the plan or of the play. */
tl_view tl_roll_out(const tl_view *view, const tl_plan *plan);

/* ---- What a team defines ---- */

/* This tick's direction for each of our players, which is shortened to length 1. They start as zeros. */
void tl_attack(const tl_view *view, tl_vec2 directions[TL_ATTACKERS]);
void tl_defend(const tl_view *view, tl_vec2 directions[TL_DEFENDERS]);

/* The rest are optional. Globals keep their values through a match, and start afresh in the next. */

typedef struct {
    const char *name; /* what the team is submitted under, unless it is given another */
    const char *author;
} tl_description;

tl_description tl_describe(void);
void tl_on_match_start(void); /* before anything else, with a large allowance of fuel */
void tl_on_point_start(void); /* before each play, ours or theirs */
void tl_on_point_won(void);   /* after a round in which we gained at least as much as they did */
void tl_on_point_lost(void);
void tl_on_match_end(void);

#ifdef __cplusplus
}
#endif

#endif
