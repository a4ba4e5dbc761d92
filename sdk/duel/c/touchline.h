/* Write a team of Touchline's duel in C or C++: define tl_play, and any of the hooks at the end.
 *
 * A team is one player, seen from the side. It always sees itself on the right, defending +x, and +y is
 * up. Speeds are units a second, and there are 50 ticks to a second.
 *
 * printf goes to the team's log, and a failed assert forfeits the match with its message. */
#ifndef TOUCHLINE_H
#define TOUCHLINE_H

#include "touchline_host.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TL_TEAM "duel-team"
#define TL_TOOLS "duel-tools"

/* ---- The arena ---- */

#define TL_FLOOR (-4.06f)
#define TL_CEILING 5.0f
#define TL_WALL 8.89f        /* the walls are at this x, and at minus this */
#define TL_STANDING (-3.45f) /* the y of a player on the floor */
#define TL_TICKS_PER_SECOND 50

typedef enum { TL_FOOTBALL, TL_VOLLEY, TL_BASKET } tl_mode;

/* ---- The view ---- */

typedef struct {
    tl_vec2 position, velocity;
    float spin; /* the speed of its rim, anticlockwise */
    float radius;
    float unused[2];
} tl_ball;

typedef struct {
    tl_vec2 position, velocity;
    float facing; /* 1 toward +x, or -1 */
    float aim;    /* how far up a kick would go, from -1 to 1 */
    float charge; /* how hard a kick would be, up to 1 */
    uint8_t jumps_left;
    bool holds_jump, holds_lift; /* whether the button must be let go before it works again */
    bool can_play;               /* whether the ball is in its reach */
} tl_player;

typedef struct {
    uint32_t us, them;
} tl_score;

typedef struct {
    uint32_t tick, tick_limit;
    tl_score score;
    uint32_t goal_limit;
    tl_mode mode;
    /* In volley, until whoever has the ball in their half concedes. Otherwise, until a ball that stays
     * where it is starts again. */
    uint32_t ticks_to_whistle;
    int goal; /* after a roll-out: 1 if we have scored, and -1 if they have; then nothing moves */
    tl_ball ball;
    tl_player me, other;
} tl_view;

/* ---- Commands ---- */

/* What the player does on one tick. All zeros stands still. */
typedef struct {
    float horizontal; /* runs toward +x or -x: up to 1 either way, or 2 in volley */
    float vertical;   /* aims kicks, from -1 for down to 1 for up */
    bool sprint;      /* runs twice as fast */
    bool jump;        /* a new press jumps, and a second jumps again in the air */
    bool kick;        /* holding it charges a kick, and letting go kicks a ball in reach */
    bool lift;        /* a new press knocks a ball in reach upward */
    bool stop;        /* holding it slows a ball in reach */
} tl_command;

/* Sprints to an x, easing off so as to stop there. */
static inline tl_command tl_run_to(const tl_view *view, float x) {
    return (tl_command){.horizontal = 2 * (x - view->me.position.x) - view->me.velocity.x / 8, .sprint = true};
}

/* ---- What the ball will do if nobody touches it ---- */

typedef struct {
    uint32_t ticks; /* from now */
    tl_vec2 position, velocity;
} tl_moment;

enum { TL_MOVING, TL_GOAL_FOR, TL_GOAL_AGAINST };

/* Any of the first three that would come after the end is the end. */
typedef struct {
    tl_moment soon;    /* ten ticks from now, which is about how long a jump takes to rise */
    tl_moment landing; /* when it is next coming down at a standing player's head, or lower */
    tl_moment meeting; /* when we can first be there, by sprinting and jumping once */
    tl_moment end;     /* in a goal, or 150 ticks from now */
    uint8_t fate;      /* TL_MOVING, TL_GOAL_FOR or TL_GOAL_AGAINST */
} tl_outlook;

tl_outlook tl_forecast(void);
/* Writes the ball now and after each of the next ticks, and returns how many it wrote: `room` or 151 at
 * most, and fewer if it goes in. */
size_t tl_ball_path(tl_moment *moments, size_t room);

/* The same two, for a view that the team has made up. */
tl_outlook tl_forecast_from(const tl_view *view);
size_t tl_ball_path_from(const tl_view *view, tl_moment *moments, size_t room);

/* ---- The forward model ---- */

enum { TL_ME, TL_OTHER };

/* What the two do in a roll-out. Start from {.ticks = N}. Whoever has no command runs to the ball. */
typedef struct {
    uint32_t ticks;         /* 1,200 at most */
    uint32_t command_ticks; /* for how many of them the commands hold; 0 for all */
    uint32_t commanded;     /* a bit for each player who has one */
    tl_command commands[2]; /* both as we see the arena */
} tl_plan;

/* `player` is TL_ME or TL_OTHER. */
static inline void tl_plan_command(tl_plan *plan, int player, tl_command command) {
    plan->commands[player] = command;
    plan->commanded |= 1U << player;
}

/* Plays a view on with the engine's own tick, to the end of the plan or to a goal. There is no whistle. */
tl_view tl_roll_out(const tl_view *view, const tl_plan *plan);

/* ---- What a team defines ---- */

/* This tick's command. */
tl_command tl_play(const tl_view *view);

/* The rest are optional. Globals keep their values through a match, and start afresh in the next. */

typedef struct {
    const char *name; /* what the team is submitted under, unless it is given another */
    const char *author;
    bool modes[3]; /* those that it plays, as in {[TL_VOLLEY] = true}; none means all */
} tl_description;

tl_description tl_describe(void);
void tl_on_match_start(void); /* before anything else, with a large allowance of fuel */
void tl_on_point_start(void); /* whenever the players and the ball have been put in their places */
void tl_on_point_won(void);
void tl_on_point_lost(void);
void tl_on_match_end(void);

#ifdef __cplusplus
}
#endif

#endif
