/* A team of gridiron's C SDK, which asks team.js what to do. */
#include "common.h"
#include "program.h"
#include "touchline.h"

static const tl_view *latest;

FUNCTION(nearest_free_defender) {
    HELD defence = FIELD(self, "defence");
    const tl_player *found = tl_nearest_free_defender(latest, read_point(given[0], "what nearestFreeDefender is given"));
    return has_mistake ? JS_UNDEFINED : JS_GetPropertyUint32(js, defence, found - latest->defence);
}

FUNCTION(nearest_blocker) {
    HELD offence = FIELD(self, "offence");
    const tl_player *found = tl_nearest_blocker(latest, read_point(given[0], "what nearestBlocker is given"));
    return has_mistake ? JS_UNDEFINED : JS_GetPropertyUint32(js, offence, found - latest->offence);
}

static const JSCFunctionListEntry VIEW_METHODS[] = {METHOD("nearestFreeDefender", nearest_free_defender),
                                                    METHOD("nearestBlocker", nearest_blocker)};
static kind TALLY = {.fields = {"points", "yards"}};
static kind PLAYER = {.fields = {"position", "velocity", "pace", "isHeld"}};
static kind VIEW = {{"tick", "playTick", "round", "rounds", "isAttacking", "gainToBeat", "gain", "us", "them", "offence",
                     "defence", "runner", "blockers"},
                    WITH(VIEW_METHODS)};

static const JSCFunctionListEntry EXPORTS[] = {
    CONSTANT("WIDTH", TL_WIDTH),
    CONSTANT("PLAY_TICKS", TL_PLAY_TICKS),
    CONSTANT("ATTACKERS", TL_ATTACKERS),
    CONSTANT("DEFENDERS", TL_DEFENDERS),
};

static JSValue view_of(const tl_view *view);

static void export(JSValueConst module) {
    /* So that the first tick costs no more than any other. */
    engine_recycle(js, view_of(&(tl_view){.tick = 0}));
    JS_SetPropertyFunctionList(js, module, EXPORTS, COUNT(EXPORTS));
    export_point(module, "SPOT", (tl_vec2){TL_SPOT_X, TL_SPOT_Y});
    export_drawing(module, tl_draw_line, tl_draw_circle, tl_draw_text);
}

static void load(void) { program_load(&(game){"gridiron", export}, (const char *[]){"attack", "defend", NULL}); }

#include "hooks.h"

void tl_on_match_end(void) { program_tell("matchEnd", JS_UNDEFINED); }

tl_description tl_describe(void) {
    load();
    return (tl_description){program_text("name"), program_text("author")};
}

static JSValue player(const tl_player *of) {
    return RECORD(PLAYER, point(of->position), point(of->velocity), number(of->pace), flag(of->is_held));
}

static JSValue tally(tl_tally of) { return RECORD(TALLY, whole(of.points), number(of.yards)); }

static JSValue view_of(const tl_view *view) {
    JSValue offence = ARRAY(TL_ATTACKERS, player(&view->offence[i]));
    return RECORD(VIEW, whole(view->tick), whole(view->play_tick), whole(view->round), whole(view->rounds),
                  flag(view->is_attacking), view->has_gain_to_beat ? number(view->gain_to_beat) : JS_NULL,
                  number(view->gain), tally(view->us), tally(view->them), offence,
                  ARRAY(TL_DEFENDERS, player(&view->defence[i])), JS_GetPropertyUint32(js, offence, 0),
                  ARRAY(TL_ATTACKERS - 1, JS_GetPropertyUint32(js, offence, i + 1)));
}

static void ask(const char *function, const char *wanted, const tl_view *view, tl_vec2 *directions, size_t count) {
    latest = view;
    HELD answer = program_call(function, view_of(view));
    if (!JS_IsArray(answer) || read_length(answer, "") != count) mistake("what it returns", wanted, answer);
    for (size_t i = 0; i < count && !has_mistake; i++) {
        HELD direction = JS_GetPropertyUint32(js, answer, i);
        directions[i] = read_point(direction, "a player's direction");
    }
    program_check_answer(function);
}

void tl_attack(const tl_view *view, tl_vec2 directions[TL_ATTACKERS]) {
    ask("attack", "an array of 7 directions, the runner's first", view, directions, TL_ATTACKERS);
}

void tl_defend(const tl_view *view, tl_vec2 directions[TL_DEFENDERS]) {
    ask("defend", "an array of 11 directions", view, directions, TL_DEFENDERS);
}
