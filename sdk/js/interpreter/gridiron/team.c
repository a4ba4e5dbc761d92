/* A team of gridiron's C SDK, which asks team.js what to do. */
#include "common.h"
#include "layout.h"
#include "program.h"
#include "touchline.h"

/* The tick's own view, which need not be read back. */
static const tl_view *latest;
static JSValue latest_object;

static JSValue view_of(const tl_view *view);

static names ENDS = {.what = "a play's end", .words = {"touchdown", "tackle", "out-of-bounds", "clock"}};
static layout PLAYER = {
    {{"position", "velocity", "pace", "isHeld"}},
    {
        PART(tl_player, position, .is = AS_POINT),
        PART(tl_player, velocity, .is = AS_POINT),
        PART(tl_player, pace, .is = AS_NUMBER),
        PART(tl_player, is_held, .is = AS_FLAG),
    },
};
static layout VIEW_PARTS = {
    {{"tick", "playTick", "offence", "defence"}},
    {
        PART(tl_view, tick, .is = AS_WHOLE),
        PART(tl_view, play_tick, .is = AS_WHOLE),
        PARTS(tl_view, offence, .is = AS_OBJECT, .of = &PLAYER),
        PARTS(tl_view, defence, .is = AS_OBJECT, .of = &PLAYER),
    },
};

/* It holds until the next call. */
static tl_view *read_view(JSValueConst object) {
    static tl_view view;
    HELD end = FIELD(object, "end");
    if (latest) view = *latest;
    view.end = JS_IsNull(end) ? TL_NOT_OVER : read_name(&ENDS, end) + 1;
    read_object(&VIEW_PARTS, object, &view);
    return &view;
}

FUNCTION(roll_out) {
    tl_view view = *read_view(self);
    HELD ticks = FIELD(given[0], "ticks");
    HELD command_ticks = FIELD(given[0], "commandTicks");
    HELD offence = FIELD(given[0], "offence");
    HELD defence = FIELD(given[0], "defence");
    tl_plan plan = {read_count(ticks, "a plan's ticks", false), read_count(command_ticks, "commandTicks", true)};
    for (int player = 0; player < TL_ATTACKERS + TL_DEFENDERS; player++) {
        HELD one = player < TL_ATTACKERS ? given_to(offence, player) : given_to(defence, player - TL_ATTACKERS);
        if (!JS_IsUndefined(one)) tl_plan_direction(&plan, player, read_point(one, "a player's direction"));
    }
    view = tl_roll_out(&view, &plan);
    return view_of(&view);
}

FUNCTION(nearest_free_defender) {
    HELD defence = FIELD(self, "defence");
    const tl_view *view = self == latest_object ? latest : read_view(self);
    const tl_player *found = tl_nearest_free_defender(view, read_point(given[0], "what nearestFreeDefender is given"));
    return has_mistake ? JS_UNDEFINED : JS_GetPropertyUint32(js, defence, found - view->defence);
}

FUNCTION(nearest_blocker) {
    HELD offence = FIELD(self, "offence");
    const tl_view *view = self == latest_object ? latest : read_view(self);
    const tl_player *found = tl_nearest_blocker(view, read_point(given[0], "what nearestBlocker is given"));
    return has_mistake ? JS_UNDEFINED : JS_GetPropertyUint32(js, offence, found - view->offence);
}

static const JSCFunctionListEntry VIEW_METHODS[] = {METHOD("nearestFreeDefender", nearest_free_defender),
                                                    METHOD("nearestBlocker", nearest_blocker), METHOD("rollOut", roll_out)};
static kind TALLY = {.fields = {"points", "yards"}};
static kind VIEW = {{"tick", "playTick", "round", "rounds", "isAttacking", "gainToBeat", "gain", "end", "us", "them",
                     "offence", "defence", "runner", "blockers"},
                    WITH(VIEW_METHODS)};

static const JSCFunctionListEntry EXPORTS[] = {
    CONSTANT("WIDTH", TL_WIDTH),
    CONSTANT("PLAY_TICKS", TL_PLAY_TICKS),
    CONSTANT("ATTACKERS", TL_ATTACKERS),
    CONSTANT("DEFENDERS", TL_DEFENDERS),
};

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
    return RECORD(PLAYER.kind, point(of->position), point(of->velocity), number(of->pace), flag(of->is_held));
}

static JSValue tally(tl_tally of) { return RECORD(TALLY, whole(of.points), number(of.yards)); }

static JSValue view_of(const tl_view *view) {
    JSValue offence = ARRAY(TL_ATTACKERS, player(&view->offence[i]));
    return RECORD(VIEW, whole(view->tick), whole(view->play_tick), whole(view->round), whole(view->rounds),
                  flag(view->is_attacking), view->has_gain_to_beat ? number(view->gain_to_beat) : JS_NULL,
                  number(view->gain), view->end ? name(&ENDS, (int)view->end - 1) : JS_NULL, tally(view->us),
                  tally(view->them), offence, ARRAY(TL_DEFENDERS, player(&view->defence[i])), JS_GetPropertyUint32(js, offence, 0),
                  ARRAY(TL_ATTACKERS - 1, JS_GetPropertyUint32(js, offence, i + 1)));
}

static void ask(const char *function, const char *wanted, const tl_view *view, tl_vec2 *directions, size_t count) {
    latest = view;
    HELD answer = program_call(function, latest_object = view_of(view));
    latest_object = JS_NULL;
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
