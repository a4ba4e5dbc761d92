/* The `football-team` interface in the component model's canonical ABI, and the commands that need
 * the current view. */
#include "touchline.h"
#include "touchline_abi.h"

#define EXPORT(name) __attribute__((export_name("touchline:api/football-team@1.0.0#" name)))

/* The view as the host sends it. Each column has our four players, then theirs. */
typedef struct {
    uint32_t tick, tick_limit;
    tl_score score;
    uint32_t goal_limit, last_touch, ticks_to_nudge;
    uint8_t strategy[4];
    tl_vec2 position, velocity;
    float height, climb, spin, radius;
    tl_flight flight;
    uint8_t order_sector[4];
    uint16_t order_ticks_left[4];
    uint32_t can_play;
    float x[8], y[8], vx[8], vy[8], wait[8];
    float meeting_x[8], meeting_y[8], intercept_ticks[8], confidence[8], ticks_to_end[8];
} packed_view;

_Static_assert(sizeof(packed_view) == 416 && sizeof(tl_command) == 28, "the packed layouts of the contract");

TOOL("imagine") void tl_host_imagine(const tl_world *world, size_t size, bool as_them, list *view);
TOOL("wake") void tl_host_wake(void);

/* Where the ball is in the real view, and in each imagined one. The host allows 32 of those. */
static tl_vec2 balls[33];
static int depth;

OPTIONAL tl_description tl_describe(void) { return (tl_description){.name = NULL}; }
OPTIONAL void tl_on_match_start(void) {}
OPTIONAL void tl_on_point_start(void) {}
OPTIONAL void tl_on_point_won(void) {}
OPTIONAL void tl_on_point_lost(void) {}
OPTIONAL void tl_on_advice(const tl_advice *advice) { (void)advice; }
OPTIONAL void tl_on_match_end(tl_score score) { (void)score; }

EXPORT("describe") const void *tl_export_describe(void) {
    static struct {
        list name, author;
        bool wants_advice;
    } reply;
    tl_description team = tl_describe();
    reply.name = text(team.name);
    reply.author = text(team.author);
    reply.wants_advice = team.wants_advice;
    return &reply;
}

/* An event arrives flattened: its case, then the fields of whichever case it is. */
EXPORT("notify") void tl_export_notify(int event, uint32_t first, uint32_t second, char *words, size_t length) {
    enum { MATCH_START, POINT_START, POINT_WON, POINT_LOST, ADVICE, MATCH_END };
    depth = 0;
    switch (event) {
    case MATCH_START:
        setvbuf(stdout, NULL, _IOLBF, 0);
        tl_on_match_start();
        break;
    case POINT_START: tl_on_point_start(); break;
    case POINT_WON: tl_on_point_won(); break;
    case POINT_LOST: tl_on_point_lost(); break;
    case ADVICE:
        words[length] = 0;
        tl_on_advice(&(tl_advice){(int)first, (tl_strategy)(second + 1), words});
        free(words);
        break;
    case MATCH_END:
        tl_on_match_end((tl_score){first, second});
        finish_files();
        break;
    }
    finish_line();
}

static tl_player unpack_player(const packed_view *packed, int number) {
    static const tl_role roles[4] = {TL_KEEPER, TL_DEFENDER, TL_FORWARD, TL_FORWARD};
    bool intercepts = packed->intercept_ticks[number] >= 0;
    int order_ticks_left = number < 4 ? packed->order_ticks_left[number] : 0;
    return (tl_player){
        .number = number,
        .role = roles[number % 4],
        .position = {packed->x[number], packed->y[number]},
        .velocity = {packed->vx[number], packed->vy[number]},
        .wait = packed->wait[number],
        .can_play = packed->can_play >> number & 1,
        .intercepts = intercepts,
        .meeting_point = {packed->meeting_x[number], packed->meeting_y[number]},
        .ticks_to_ball = intercepts ? packed->intercept_ticks[number] : packed->ticks_to_end[number],
        .confidence = packed->confidence[number],
        .ticks_to_end = packed->ticks_to_end[number],
        .strategy = number < 4 ? (tl_strategy)packed->strategy[number] : TL_NO_STRATEGY,
        .order_sector = order_ticks_left ? packed->order_sector[number] : -1,
        .order_ticks_left = order_ticks_left,
    };
}

/* Frees what it has unpacked. */
static inline void unpack(packed_view *packed, tl_view *view) {
    view->tick = packed->tick;
    view->tick_limit = packed->tick_limit;
    view->score = packed->score;
    view->goal_limit = packed->goal_limit;
    view->ball = (tl_ball){
        .position = packed->position,
        .velocity = packed->velocity,
        .height = packed->height,
        .climb = packed->climb,
        .spin = packed->spin,
        .radius = packed->radius,
        .flight = packed->flight,
        .last_touch = packed->last_touch < 8 ? (int)packed->last_touch : -1,
        .ticks_to_nudge = packed->ticks_to_nudge,
    };
    for (int number = 0; number < 4; number++) {
        view->us[number] = unpack_player(packed, number);
        view->them[number] = unpack_player(packed, number + 4);
    }
    free(packed);
    balls[depth] = view->ball.position;
}

EXPORT("tick") const list *tl_export_tick(packed_view *packed, size_t length) {
    /* A team may keep its address, and read it in a hook. */
    static tl_view view;
    static tl_command commands[4];
    static const list reply = {commands, sizeof commands};
    (void)length;

    depth = 0;
    unpack(packed, &view);
    memset(commands, 0, sizeof commands);
    tl_play(&view, commands);
    finish_line();
    return &reply;
}

tl_view tl_imagine(const tl_world *world, bool as_them) {
    list packed;
    tl_view view;
    tl_host_imagine(world, sizeof *world, as_them, &packed);
    depth++;
    unpack((packed_view *)packed.start, &view);
    return view;
}

void tl_wake(void) {
    tl_host_wake();
    depth -= depth > 0;
}

tl_command tl_run_to(const tl_player *me, tl_vec2 target) {
    tl_vec2 run = tl_sub(target, me->position);
    /* The host holds an effort to 1. */
    return (tl_command){.run = run, .effort = fmaxf(fabsf(run.x), fabsf(run.y)) / 16};
}

tl_command tl_world_run_to(const tl_world *world, int player, tl_vec2 target) {
    return tl_run_to(&(tl_player){.position = (player < 4 ? world->us[player] : world->them[player - 4]).position}, target);
}

tl_command tl_mirrored(tl_command command) {
    command.run = tl_scale(command.run, -1);
    command.aim = tl_scale(command.aim, -1);
    return command;
}

tl_command tl_with_kick(tl_command run, tl_kick kick) {
    run.aim = kick.direction;
    run.power = kick.power;
    run.action = kick.lift ? TL_LIFT : TL_KICK;
    return run;
}

tl_command tl_kick_at(tl_command run, tl_vec2 target) {
    return tl_with_kick(run, (tl_kick){tl_sub(target, balls[depth]), 1, false});
}

tl_command tl_pass_to(tl_command run, tl_vec2 target) {
    tl_vec2 direction = tl_sub(target, balls[depth]);
    return tl_with_kick(run, (tl_kick){direction, (tl_length(direction) + 30) / TL_KICK_RANGE, false});
}

tl_command tl_lift_at(tl_command run, tl_vec2 target) {
    return tl_with_kick(run, (tl_kick){tl_sub(target, balls[depth]), 1, true});
}

tl_command tl_stop(tl_command run) {
    run.action = TL_STOP;
    return run;
}
