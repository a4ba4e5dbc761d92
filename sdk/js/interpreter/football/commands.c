/* The class of commands, each of which holds a tl_command. */
#include "football.h"

names STRATEGIES = {
    .what = "a strategy",
    .words = {"goalkeeping", "ball-pressure", "press-forward", "forward-support", "playmaker", "counter-attack",
              "wing-play", "defensive-cover", "mark-player", "hold-position", "zone-lock", "box-to-box", "balanced",
              "possession"},
};
static names ACTIONS = {.words = {"leave-ball", "kick", "lift", "stop"}};
static kind SHOWN = {.fields = {"run", "effort", "aim", "power", "action", "strategy"}};
static JSClassID commands;

JSValue command(tl_command packed) {
    JSValue object = JS_NewObjectClass(js, commands);
    tl_command *held = js_malloc(js, sizeof packed);
    *held = packed;
    JS_SetOpaque(object, held);
    return object;
}

tl_command read_command(JSValueConst value) {
    const tl_command *held = JS_GetOpaque(value, commands);
    if (!held) mistake("a player's command", "one such as me.runTo(point)", value);
    return held ? *held : (tl_command){.action = TL_LEAVE_BALL};
}

tl_kick read_kick(JSValueConst value) {
    HELD direction = FIELD(value, "direction");
    HELD power = FIELD(value, "power");
    HELD lift = FIELD(value, "lift");
    if (JS_IsUndefined(direction)) mistake("a kick", "like { direction, power: 0.5, lift: false }", value);
    return (tl_kick){
        read_point(direction, "a kick's direction"),
        JS_IsUndefined(power) ? 1 : (float)read_number(power, "a kick's power"),
        JS_ToBool(js, lift),
    };
}

FUNCTION(kick_at) { return command(tl_kick_at(read_command(self), read_point(given[0], "what kickAt is given"))); }
FUNCTION(pass_to) { return command(tl_pass_to(read_command(self), read_point(given[0], "what passTo is given"))); }
FUNCTION(lift_at) { return command(tl_lift_at(read_command(self), read_point(given[0], "what liftAt is given"))); }
FUNCTION(kick) { return command(tl_with_kick(read_command(self), read_kick(given[0]))); }
FUNCTION(stop) { return command(tl_stop(read_command(self))); }

FUNCTION(leave_ball) {
    tl_command changed = read_command(self);
    changed.action = TL_LEAVE_BALL;
    return command(changed);
}

FUNCTION(reporting) {
    tl_command changed = read_command(self);
    changed.strategy = (uint8_t)(read_name(&STRATEGIES, given[0]) + 1);
    return command(changed);
}

FUNCTION(to_json) {
    tl_command of = read_command(self);
    return RECORD(SHOWN, point(of.run), number(of.effort), point(of.aim), number(of.power), name(&ACTIONS, of.action),
                  strategy_name(of.strategy));
}

static const JSCFunctionListEntry METHODS[] = {
    METHOD("kickAt", kick_at), METHOD("passTo", pass_to),       METHOD("liftAt", lift_at),      METHOD("kick", kick),
    METHOD("stop", stop),      METHOD("leaveBall", leave_ball), METHOD("reporting", reporting), METHOD("toJSON", to_json),
};

static void finalise(JSRuntime *runtime, JSValueConst object) { js_free_rt(runtime, JS_GetOpaque(object, commands)); }

void define_commands(void) {
    JSRuntime *runtime = JS_GetRuntime(js);
    JS_NewClass(runtime, JS_NewClassID(runtime, &commands), &(JSClassDef){"Command", .finalizer = finalise});
    JSValue prototype = JS_NewObject(js);
    define_methods(prototype, METHODS, COUNT(METHODS));
    JS_SetClassProto(js, commands, prototype);
    /* While one lives, their shape is not made again for each. */
    command((tl_command){.action = TL_LEAVE_BALL});
}
