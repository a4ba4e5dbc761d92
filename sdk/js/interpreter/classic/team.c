/* A team of the classic game, which asks team.js what to do. */
#include "program.h"
#include "touchline_abi.h"

#define TL_TEAM "classic-team"

enum { OWN_CELL = 4, BALL = 2 };

/* Each at its number in the contract. */
static names ACTIONS = {.what = "what play returns",
                        .words = {"NW", "N", "NE", "W", "stay", "E", "SW", "S", "SE", "kick"}};
static names MARKS = {.words = {"empty", "goal", "ball", "boundary", "", "", "opponent", "teammate"}};
static kind AROUND = {.fields = {"NW", "N", "NE", "W", "E", "SW", "S", "SE"}};
static kind SIGHT = {.fields = {"player", "x", "y", "ball", "ballBeside", "around"}};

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

EXPORT("turn") int export_turn(uint32_t player, uint32_t area, int ball, uint32_t x, uint32_t y) {
    enum { STAND_STILL = 10 };
    JSValue marks[8];
    for (size_t i = 0; i < COUNT(marks); i++) marks[i] = name(&MARKS, (int)(area >> 3 * heading(i) & 7));
    JSValue beside = (area >> 3 * ball & 7) == BALL ? name(&ACTIONS, ball) : JS_NULL;
    HELD answer = program_call(
        "play", RECORD(SIGHT, whole(player), whole(x), whole(y), name(&ACTIONS, ball), beside, record(&AROUND, marks)));
    int action = read_name(&ACTIONS, answer);
    program_check_answer("play");
    return action == OWN_CELL ? STAND_STILL : action;
}
