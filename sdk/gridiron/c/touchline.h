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
    uint32_t unused;
    tl_tally us, them;
    tl_player offence[TL_ATTACKERS], defence[TL_DEFENDERS];
} tl_view;

/* Of those who are not held; or of all, if they all are. */
const tl_player *tl_nearest_free_defender(const tl_view *view, tl_vec2 to);
/* Held or not, since either holds whoever touches it. */
const tl_player *tl_nearest_blocker(const tl_view *view, tl_vec2 to);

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
