/* The class of commands, each of which holds a tl_command and where the ball was. */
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

tl_vec2 ball_in_view;

typedef struct {
    tl_command is;
    /* For aiming at a point. */
    tl_vec2 ball;
} aimed;

JSValue command_near(tl_vec2 ball, tl_command packed) {
    JSValue object = JS_NewObjectClass(js, commands);
    aimed *held = js_malloc(js, sizeof *held);
    *held = (aimed){packed, ball};
    JS_SetOpaque(object, held);
    return object;
}

static const aimed *read_aimed(JSValueConst value) {
    static const aimed NONE;
    const aimed *held = JS_GetOpaque(value, commands);
    if (!held) mistake("a player's command", "one such as me.runTo(point)", value);
    return held ? held : &NONE;
}

tl_command read_command(JSValueConst value) { return read_aimed(value)->is; }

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

static JSValue changed(JSValueConst self, tl_command packed) { return command_near(read_aimed(self)->ball, packed); }
static JSValue kicking(JSValueConst self, tl_kick kick) { return changed(self, tl_with_kick(read_command(self), kick)); }

static tl_vec2 from_ball(JSValueConst self, JSValueConst target, const char *what) {
    return tl_sub(read_point(target, what), read_aimed(self)->ball);
}

FUNCTION(kick_at) { return kicking(self, (tl_kick){from_ball(self, given[0], "what kickAt is given"), 1, false}); }
FUNCTION(lift_at) { return kicking(self, (tl_kick){from_ball(self, given[0], "what liftAt is given"), 1, true}); }
FUNCTION(kick) { return kicking(self, read_kick(given[0])); }
FUNCTION(stop) { return changed(self, tl_stop(read_command(self))); }
FUNCTION(mirrored) { return command_near(tl_scale(read_aimed(self)->ball, -1), tl_mirrored(read_command(self))); }

FUNCTION(pass_to) {
    tl_vec2 way = from_ball(self, given[0], "what passTo is given");
    return kicking(self, (tl_kick){way, (tl_length(way) + 30) / TL_KICK_RANGE, false});
}

FUNCTION(leave_ball) {
    tl_command packed = read_command(self);
    packed.action = TL_LEAVE_BALL;
    return changed(self, packed);
}

FUNCTION(reporting) {
    tl_command packed = read_command(self);
    packed.strategy = (uint8_t)(read_name(&STRATEGIES, given[0]) + 1);
    return changed(self, packed);
}

FUNCTION(to_json) {
    tl_command of = read_command(self);
    return RECORD(SHOWN, point(of.run), number(of.effort), point(of.aim), number(of.power), name(&ACTIONS, of.action),
                  strategy_name(of.strategy));
}

static const JSCFunctionListEntry METHODS[] = {
    METHOD("kickAt", kick_at), METHOD("passTo", pass_to),       METHOD("liftAt", lift_at),      METHOD("kick", kick),
    METHOD("stop", stop),      METHOD("leaveBall", leave_ball), METHOD("reporting", reporting), METHOD("toJSON", to_json),
    METHOD("mirrored", mirrored),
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
