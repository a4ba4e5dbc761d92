/* A football team of the C SDK, which asks team.js what to do. */
#include "common.h"
#include "football.h"
#include "program.h"

FUNCTION(path_of_kick) { return kick_path(given[0], given[1]); }
FUNCTION(flights_of_kicks) { return look_ahead(given[0], given[1]); }

static const JSCFunctionListEntry EXPORTS[] = {
    METHOD("kickPath", path_of_kick),
    METHOD("lookAhead", flights_of_kicks),
    CONSTANT("HALF_LENGTH", TL_HALF_LENGTH),
    CONSTANT("HALF_WIDTH", TL_HALF_WIDTH),
    CONSTANT("GOAL_HALF_WIDTH", TL_GOAL_HALF_WIDTH),
    CONSTANT("AREA_RADIUS", TL_AREA_RADIUS),
    CONSTANT("TOP_SPEED", TL_TOP_SPEED),
    CONSTANT("REACH", TL_REACH),
    CONSTANT("REACH_HEIGHT", TL_REACH_HEIGHT),
    CONSTANT("KICK_RANGE", TL_KICK_RANGE),
    CONSTANT("TICKS_PER_SECOND", TL_TICKS_PER_SECOND),
    CONSTANT("ACCELERATION", 0.4),
};

static void export(JSValueConst module) {
    define_commands();
    /* So that the first tick costs no more than any other. */
    tl_player runner = {.intercepts = true, .strategy = TL_BALANCED};
    engine_recycle(js, view_of(&(tl_view){.us = {runner, runner, runner, runner}, .them = {runner, runner, runner, runner}}));
    JS_SetPropertyFunctionList(js, module, EXPORTS, COUNT(EXPORTS));
    JS_SetPropertyStr(js, module, "STRATEGIES", ARRAY(TL_POSSESSION, name(&STRATEGIES, (int)i)));
    export_point(module, "OUR_GOAL", TL_OUR_GOAL);
    export_point(module, "THEIR_GOAL", TL_THEIR_GOAL);
    export_drawing(module, tl_draw_line, tl_draw_circle, tl_draw_text);
}

static void load(void) { program_load(&(game){"football", export}, (const char *[]){"play", NULL}); }

#include "hooks.h"

tl_description tl_describe(void) {
    load();
    HELD wants_advice = program_export("wantsAdvice");
    return (tl_description){program_text("name"), program_text("author"), JS_ToBool(js, wants_advice)};
}

void tl_on_advice(const tl_advice *advice) {
    static kind ADVICE = {.fields = {"player", "strategy", "reasoning"}};
    program_tell("advice", RECORD(ADVICE, whole(advice->player), strategy_name(advice->strategy),
                                  JS_NewString(js, advice->reasoning)));
}

void tl_on_match_end(tl_score goals) { program_tell("matchEnd", score(goals)); }

void tl_play(const tl_view *view, tl_command commands[4]) {
    HELD answer = program_call("play", view_of(view));
    if (!JS_IsArray(answer) || read_length(answer, "") != 4)
        mistake("what play returns", "an array of four commands, one for each player", answer);
    for (uint32_t i = 0; i < 4 && !has_mistake; i++) {
        HELD one = JS_GetPropertyUint32(js, answer, i);
        commands[i] = read_command(one);
    }
    program_check_answer("play");
}
