/* What the original did not have: bytes to remember, and the forward model. That is the engine's own turn, on the field
 * as a team believes it to be. All of it is as East sees it. */
#ifndef TOUCHLINE_WORLD_H
#define TOUCHLINE_WORLD_H

#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int x, y;
} tl_place;

typedef struct {
    int next;        /* whose turn it is: ours are 0 to 3, and theirs 4 to 7 */
    unsigned luck;   /* any number: it decides where a stuck ball goes, in place of the match's luck */
    int is_west;     /* 1 to suppose that we are really West, who moves second, and whose missed kick steps south */
    int goal;        /* 1 once we have scored, and -1 once they have; then nothing moves */
    int unmarked;    /* a bit for each player whose cell looks empty, as it does from a push until its next turn */
    int stuck;       /* for how many turns the ball has lain beside a player */
    int flight_left; /* for how many more turns a kicked ball flies */
    tl_place flight; /* its step on each */
    tl_place ball;
    tl_place us[4], them[4]; /* one whose x is negative is not on the field */
} tl_world;

/* What everybody does in a roll-out. Whoever has no action heads for the ball, and kicks it forward. */
typedef struct {
    int turns;        /* 1,200 at most; each player has one in eight */
    int action_turns; /* for how many of them the actions hold; 0 for all */
    int commanded;    /* a bit for each player who has one */
    int actions[8];   /* headings, KICK or DO_NOTHING */
} tl_plan;

typedef struct {
    tl_world *start;
    size_t length;
} tl_packed_world;

#define TL_TOOL(name) __attribute__((import_module("touchline:api/classic-tools@1.0.0"), import_name(name)))
TL_TOOL("copy-world") void tl_host_copy_world(int player, unsigned area, int ball, int x, int y, tl_packed_world *world);
TL_TOOL("roll-out") void tl_host_roll_out(const tl_world *, size_t, const tl_plan *, size_t, tl_packed_world *end);

#ifndef TOUCHLINE_HOST_H
#define TL_HOST(name) __attribute__((import_module("touchline:api/host@1.0.0"), import_name(name)))
TL_HOST("recall") void tl_host_recall(tl_packed_world *bytes);
/* Keeps up to 4 MiB for the team's next match, in place of what was kept before. Files that it writes are kept too. */
TL_HOST("remember") void tl_remember(const void *bytes, size_t length);

/* A copy of them to free, which at first is empty. */
static __inline__ void *tl_recall(size_t *length) {
    tl_packed_world bytes;
    tl_host_recall(&bytes);
    *length = bytes.length;
    return bytes.start;
}
#endif

static __inline__ tl_world tl_take_world(tl_packed_world packed) {
    tl_world world = *packed.start;
    free(packed.start);
    return world;
}

/* A world with a player, 0 to 3, and its neighbours in it. A ball that is out of sight is put five cells away. */
static __inline__ tl_world tl_copy_world(int player, const int area[9], int ball_direction, int x, int y) {
    tl_packed_world packed;
    unsigned marks = 0;
    int heading;
    for (heading = 0; heading < 9; heading++) marks |= (area[heading] & 7U) << 3 * heading;
    tl_host_copy_world(player, marks, ball_direction, x, y, &packed);
    return tl_take_world(packed);
}

/* The world as it is at the end of the plan, or at a goal. */
static __inline__ tl_world tl_roll_out(const tl_world *world, const tl_plan *plan) {
    tl_packed_world packed;
    tl_host_roll_out(world, sizeof *world, plan, sizeof *plan, &packed);
    return tl_take_world(packed);
}

#ifdef __cplusplus
}
#endif

#endif
