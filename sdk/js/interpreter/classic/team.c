/* A team of the classic game, which asks team.js what to do. */
#include "layout.h"
#include "program.h"
#include "touchline-world.h"
#include "touchline_abi.h"

#define TL_TEAM "classic-team"

enum { OWN_CELL = 4, BALL = 2, STAND_STILL = 10 };

/* Each at its number in the contract. */
static names ACTIONS = {.what = "an action",
                        .words = {"NW", "N", "NE", "W", "stay", "E", "SW", "S", "SE", "kick"}};
static names MARKS = {.words = {"empty", "goal", "ball", "boundary", "", "", "opponent", "teammate"}};
static kind AROUND = {.fields = {"NW", "N", "NE", "W", "E", "SW", "S", "SE"}};

typedef struct {
    int player;
    unsigned area;
    int ball, x, y;
} turn;

static turn latest;
static layout WORLD;

static int read_action(JSValueConst value) {
    int action = read_name(&ACTIONS, value);
    return action == OWN_CELL ? STAND_STILL : action;
}

FUNCTION(world_now) {
    tl_packed_world packed;
    tl_host_copy_world(latest.player, latest.area, latest.ball, latest.x, latest.y, &packed);
    tl_world world = tl_take_world(packed);
    return object_of(&WORLD, &world);
}

FUNCTION(roll_out) {
    tl_world world = {.next = 0};
    read_object(&WORLD, self, &world);
    HELD turns = FIELD(given[0], "turns");
    HELD action_turns = FIELD(given[0], "actionTurns");
    HELD actions = FIELD(given[0], "actions");
    tl_plan plan = {(int)read_count(turns, "a plan's turns", false), (int)read_count(action_turns, "actionTurns", true)};
    for (int player = 0; player < 8; player++) {
        HELD one = given_to(actions, player);
        if (!JS_IsUndefined(one)) plan.actions[player] = read_action(one), plan.commanded |= 1 << player;
    }
    world = tl_roll_out(&world, &plan);
    return object_of(&WORLD, &world);
}

static const JSCFunctionListEntry SIGHT_METHODS[] = {METHOD("world", world_now)};
static const JSCFunctionListEntry WORLD_METHODS[] = {METHOD("rollOut", roll_out)};
static kind SIGHT = {{"player", "x", "y", "ball", "ballBeside", "around"}, WITH(SIGHT_METHODS)};
static layout PLACE = {{{"x", "y"}}, {PART(tl_place, x, .is = AS_SIGNED), PART(tl_place, y, .is = AS_SIGNED)}};
static layout WORLD = {
    {{"next", "luck", "isWest", "goal", "unmarked", "stuck", "flightLeft", "flight", "ball", "us", "them"}, WITH(WORLD_METHODS)},
    {
        PART(tl_world, next, .is = AS_WHOLE),
        PART(tl_world, luck, .is = AS_WHOLE),
        PART(tl_world, is_west, .is = AS_FLAG),
        PART(tl_world, goal, .is = AS_SIGNED),
        PART(tl_world, unmarked, .is = AS_WHOLE),
        PART(tl_world, stuck, .is = AS_WHOLE),
        PART(tl_world, flight_left, .is = AS_WHOLE),
        PART(tl_world, flight, .is = AS_OBJECT, .of = &PLACE),
        PART(tl_world, ball, .is = AS_OBJECT, .of = &PLACE),
        PARTS(tl_world, us, .is = AS_OBJECT, .of = &PLACE),
        PARTS(tl_world, them, .is = AS_OBJECT, .of = &PLACE),
    },
};

static const JSCFunctionListEntry EXPORTS[] = {CONSTANT("COLUMNS", 79), CONSTANT("ROWS", 23)};

static int heading(size_t place) { return (int)place + (place >= OWN_CELL); }

static void export(JSValueConst module) {
    JS_SetPropertyFunctionList(js, module, EXPORTS, COUNT(EXPORTS));
    JS_SetPropertyStr(js, module, "HEADINGS", ARRAY(8, name(&ACTIONS, heading(i))));
}

static void load(void) { program_load(&(game){"classic", export}, (const char *[]){"play", NULL}); }

#include "hooks.h"

void tl_on_match_end(void) { program_tell("matchEnd", JS_UNDEFINED); }

#define TL_HAS_HOOKS
#include "touchline_notify.h"

EXPORT("describe") const void *tl_export_describe(void) {
    static list reply[2];
    load();
    reply[0] = text(program_text("name"));
    reply[1] = text(program_text("author"));
    return reply;
}

EXPORT("turn") int export_turn(int player, uint32_t area, int ball, int x, int y) {
    latest = (turn){player, area, ball, x, y};
    JSValue marks[8];
    for (size_t i = 0; i < COUNT(marks); i++) marks[i] = name(&MARKS, (int)(area >> 3 * heading(i) & 7));
    JSValue beside = (area >> 3 * ball & 7) == BALL ? name(&ACTIONS, ball) : JS_NULL;
    HELD answer = program_call(
        "play", RECORD(SIGHT, whole(player), whole(x), whole(y), name(&ACTIONS, ball), beside, record(&AROUND, marks)));
    int action = read_action(answer);
    program_check_answer("play");
    return action;
}
