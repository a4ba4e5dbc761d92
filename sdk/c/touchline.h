/* Write a Touchline football team in C or C++: define tl_play, and any of the hooks at the end.
 *
 * A team always sees the pitch from its own end: the origin is the centre spot, it attacks toward
 * +x, and +y is down the screen. Lengths are pixels and times are ticks, 60 to a second.
 *
 * printf goes to the team's log, and a failed assert forfeits the match with its message. */
#ifndef TOUCHLINE_H
#define TOUCHLINE_H

#include "touchline_host.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TL_TOOLS "football-tools"

/* ---- The pitch ---- */

#define TL_HALF_LENGTH 500.0f
#define TL_HALF_WIDTH 300.0f
#define TL_GOAL_HALF_WIDTH 60.0f
#define TL_OUR_GOAL ((tl_vec2){-TL_HALF_LENGTH, 0})
#define TL_THEIR_GOAL ((tl_vec2){TL_HALF_LENGTH, 0})
#define TL_AREA_RADIUS 100.0f /* of the defenders, only the keeper may come this near the goal */
#define TL_TOP_SPEED 3.0f
#define TL_ACCELERATION 0.4f
#define TL_REACH 20.0f
#define TL_REACH_HEIGHT 16.0f
#define TL_KICK_RANGE 211.0f /* how far the hardest kick rolls the standard ball */
#define TL_TICKS_PER_SECOND 60

/* ---- The view ---- */

typedef enum {
    TL_NO_STRATEGY,
    TL_GOALKEEPING,
    TL_BALL_PRESSURE,
    TL_PRESS_FORWARD,
    TL_FORWARD_SUPPORT,
    TL_PLAYMAKER,
    TL_COUNTER_ATTACK,
    TL_WING_PLAY,
    TL_DEFENSIVE_COVER,
    TL_MARK_PLAYER,
    TL_HOLD_POSITION,
    TL_ZONE_LOCK,
    TL_BOX_TO_BOX,
    TL_BALANCED,
    TL_POSSESSION
} tl_strategy;

typedef enum { TL_KEEPER, TL_DEFENDER, TL_FORWARD } tl_role;

enum { TL_STOPPED, TL_MOVING, TL_GOAL_FOR, TL_GOAL_AGAINST };

/* Where, when and how a ball's path ends if nobody plays it. */
typedef struct {
    tl_vec2 end;
    uint32_t ticks;
    uint8_t fate; /* TL_STOPPED, TL_MOVING, TL_GOAL_FOR or TL_GOAL_AGAINST */
} tl_flight;

typedef struct {
    tl_vec2 position, velocity;
    float height, climb, spin, radius;
    tl_flight flight;
    int last_touch; /* a player's number, or -1 after a kick-off, a nudge or a contest */
    uint32_t ticks_to_nudge;
} tl_ball;

typedef struct {
    int number; /* 0 to 3 for ours, 4 to 7 for theirs */
    tl_role role;
    tl_vec2 position, velocity;
    float wait;            /* ticks until it may play the ball again */
    bool can_play;         /* whether a kick, lift or stop would play the ball on this tick */
    bool intercepts;       /* whether it can get to a sample of the ball's path in time */
    tl_vec2 meeting_point; /* that sample, or else where the ball's path ends */
    float ticks_to_ball;   /* how soon it can be at its meeting point */
    float confidence;      /* of an interception: 1 - needed speed / top speed */
    float ticks_to_end;    /* at top speed, to where the ball's path ends */
    tl_strategy strategy;  /* what we reported on the last tick; theirs are secret */
    int order_sector;      /* 0 to 8 while it is under a coach's order, or else -1 */
    int order_ticks_left;
} tl_player;

typedef struct {
    uint32_t us, them;
} tl_score;

typedef struct {
    uint32_t tick, tick_limit;
    tl_score score;
    uint32_t goal_limit;
    tl_ball ball;
    tl_player us[4], them[4]; /* each keeper first */
} tl_view;

/* ---- Commands ---- */

typedef struct {
    tl_vec2 direction; /* of any length but zero */
    float power;       /* from 0 to 1 */
    bool lift;
} tl_kick;

enum { TL_LEAVE_BALL, TL_KICK, TL_LIFT, TL_STOP };

/* What one player does on one tick. All zeros means to brake. */
typedef struct {
    tl_vec2 run;  /* a direction, of any length */
    float effort; /* the share of top speed */
    tl_vec2 aim;
    float power;
    uint8_t action;   /* what to do if the ball is in reach: TL_LEAVE_BALL, TL_KICK, TL_LIFT or TL_STOP */
    uint8_t strategy; /* a tl_strategy, for teammates and spectators; it changes nothing else */
} tl_command;

/* Runs flat out to a point, easing off so as to come to rest there. */
tl_command tl_run_to(const tl_player *me, tl_vec2 target);
/* The playbook's command for this strategy, for one of our own players. */
tl_command tl_follow(const tl_player *me, tl_strategy strategy);

/* Each gives `run` with something to do if the ball is in reach. */
tl_command tl_kick_at(tl_command run, tl_vec2 target); /* as hard as possible */
tl_command tl_pass_to(tl_command run, tl_vec2 target); /* to roll a little way past the target */
tl_command tl_lift_at(tl_command run, tl_vec2 target); /* as hard as possible */
tl_command tl_with_kick(tl_command run, tl_kick kick);
tl_command tl_stop(tl_command run); /* traps the ball, which then has the player's velocity */

/* ---- Looking ahead ---- */

typedef struct {
    uint32_t ticks;
    tl_vec2 position;
    float height;
} tl_sample;

/* Where and when a player can first play the ball, allowing for inertia, reach and waiting. */
typedef struct { /* NOLINT(*Padding): the host writes it in this layout */
    bool exists;
    _Alignas(4) uint8_t player;
    float ticks;
    tl_vec2 position;
} tl_meeting;

/* What would come of a kick if everybody ran for it as soon as they saw it. */
typedef struct {
    tl_flight flight;
    tl_meeting ours, theirs; /* the first of each team, unless it goes in before any can be there */
    float margin;            /* by how many pixels the opponents fall short; negative if they get there */
} tl_pass;

/* Each writes up to `room` samples and returns how many it wrote. 32 hold any standard path. */
size_t tl_ball_path(tl_sample *samples, size_t room);
size_t tl_player_path(const tl_player *player, tl_sample *samples, size_t room);
size_t tl_kick_path(tl_vec2 origin, tl_kick kick, tl_sample *samples, size_t room);

/* How each of `count` kicks from `origin` would end, if nobody played the ball. */
void tl_look_ahead(tl_vec2 origin, const tl_kick *kicks, size_t count, tl_flight *flights);
/* Who would get to each of `count` kicks, if this player of ours made it from where the ball is. */
void tl_evaluate_passes(const tl_player *me, const tl_kick *kicks, size_t count, tl_pass *passes);
/* When each of the eight players can first play the ball as it is going now. */
void tl_race(tl_meeting meetings[8]);

/* ---- The forward model ---- */

typedef struct {
    tl_vec2 position, velocity;
    float wait;
} tl_body;

/* All that moves, to change at will and to play on with the engine's own tick. */
typedef struct {
    uint32_t tick;
    tl_score score;
    int last_touch;
    uint32_t ticks_to_nudge;
    tl_vec2 anchor; /* where the ball began to linger */
    uint32_t luck;  /* any number: it decides where a contested or stuck ball goes, in place of the match's luck */
    struct {
        tl_vec2 position, velocity;
        float height, climb, spin;
    } ball;
    int goal; /* 1 once we have scored, and -1 once they have; then nothing moves */
    tl_body us[4], them[4];
    uint32_t orders[3]; /* the coach's, packed */
} tl_world;

/* What everybody does in a roll-out. Start from {.ticks = N}. The playbook steers whoever has no command. */
typedef struct {
    uint32_t ticks;          /* 1,200 at most */
    uint32_t command_ticks;  /* for how many of them the commands hold; 0 for all */
    uint32_t commanded;      /* a bit for each player who has one */
    uint32_t until_in_reach; /* 1 to end after any tick that leaves somebody able to play the ball */
    uint8_t strategies[8];   /* each a tl_strategy; by default Goalkeeping for a keeper, and Balanced for the rest */
    tl_command commands[8];  /* all as we see the pitch */
} tl_plan;

static inline void tl_plan_command(tl_plan *plan, int player, tl_command command) {
    plan->commands[player] = command;
    plan->commanded |= 1U << player;
}

tl_world tl_copy_world(void);
/* The world as it is at the end of the plan, or at a goal. */
tl_world tl_roll_out(const tl_world *world, const tl_plan *plan);
/* Plays one tick. Both teams' commands are as we see the pitch. */
void tl_step(tl_world *world, const tl_command ours[4], const tl_command theirs[4]);
/* As tl_run_to, for the player of a world with this number, 0 to 7. */
tl_command tl_world_run_to(const tl_world *world, int player, tl_vec2 target);

/* Gives our view of a world; or theirs, in which they are `us` and attack toward +x. Until tl_wake, the look-ahead,
 * the playbook and tl_kick_at go by that view. */
tl_view tl_imagine(const tl_world *world, bool as_them);
void tl_wake(void);
/* The same run and kick, as the other team sees the pitch. */
tl_command tl_mirrored(tl_command command);

/* ---- What the team has seen and been told ---- */

enum { TL_SAW_BALL, TL_SAW_TEAMMATE, TL_SAW_OPPONENT, TL_SAW_OUR_GOAL, TL_SAW_THEIR_GOAL };

/* One thing in a first-person picture of 320 by 180, measured in its pixels from the top left. */
typedef struct {
    uint8_t subject; /* one of the TL_SAW_ values */
    bool is_player;
    uint8_t player;
    tl_vec2 centre, size;
    float distance; /* on the pitch, from the player who saw it */
} tl_sighting;

/* What a player saw on one tick, facing the ball: nearest first. */
typedef struct {
    uint32_t tick;
    size_t count;
    tl_sighting sightings[10];
} tl_snapshot;

/* Advice that has reached the team. A long reasoning is cut. */
typedef struct {
    uint32_t tick;
    int player;
    tl_strategy strategy;
    char reasoning[512];
} tl_thought;

/* Writes the last five snapshots of one of our players, newest first, and returns how many there are. */
size_t tl_snapshots(const tl_player *me, tl_snapshot snapshots[5]);
/* Writes up to `room` of the advice of this match, oldest first, and returns how many it wrote. */
size_t tl_advice_log(tl_thought *thoughts, size_t room);

/* ---- What a team defines ---- */

/* This tick's command for each player, the keeper first. They start as all zeros. */
void tl_play(const tl_view *view, tl_command commands[4]);

/* The rest are optional. Globals keep their values through a match, and start afresh in the next. */

typedef struct {
    const char *name; /* what the team is submitted under, unless it is given another */
    const char *author;
    bool wants_advice;
} tl_description;

/* A suggestion for one player, which the team is free to ignore. */
typedef struct {
    int player;
    tl_strategy strategy;
    const char *reasoning;
} tl_advice;

tl_description tl_describe(void);
void tl_on_match_start(void); /* before anything else, with a large allowance of fuel */
void tl_on_point_start(void); /* before each kick-off */
void tl_on_point_won(void);
void tl_on_point_lost(void);
void tl_on_advice(const tl_advice *advice);
void tl_on_match_end(tl_score score);

#ifdef __cplusplus
}
#endif

#endif
