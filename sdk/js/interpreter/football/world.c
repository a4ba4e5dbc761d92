/* The forward model. A world is a plain object, which is read again whenever it is played on. */
#include "football.h"
#include "layout.h"

typedef __typeof__(((tl_world *)0)->ball) ball_state;

static tl_world read_world(JSValueConst object);

static tl_plan read_plan(JSValueConst object) {
    HELD ticks = FIELD(object, "ticks");
    HELD command_ticks = FIELD(object, "commandTicks");
    HELD until = FIELD(object, "untilInReach");
    HELD commands = FIELD(object, "commands");
    HELD strategies = FIELD(object, "strategies");
    tl_plan plan = {
        .ticks = read_count(ticks, "a plan's ticks", false),
        .command_ticks = read_count(command_ticks, "commandTicks", true),
        .until_in_reach = JS_ToBool(js, until),
    };
    for (int player = 0; player < 8; player++) {
        HELD one = given_to(commands, player);
        HELD strategy = given_to(strategies, player);
        if (!JS_IsUndefined(one)) tl_plan_command(&plan, player, read_command(one));
        if (!JS_IsUndefined(strategy)) plan.strategies[player] = (uint8_t)(read_name(&STRATEGIES, strategy) + 1);
    }
    return plan;
}

FUNCTION(roll_out) {
    tl_world world = read_world(self);
    tl_plan plan = read_plan(given[0]);
    return world_of(tl_roll_out(&world, &plan));
}

FUNCTION(step) {
    tl_world world = read_world(self);
    tl_command commands[8];
    for (uint32_t player = 0; player < 8; player++) {
        HELD one = given_to(given[player / 4], player % 4);
        commands[player] = read_command(one);
    }
    tl_step(&world, commands, commands + 4);
    return world_of(world);
}

FUNCTION(copy) { return world_of(read_world(self)); }

FUNCTION(run_to) {
    double index = read_number(given[0], "a player's number");
    if (!(index >= 0 && index < 8)) mistake("a player's number", "0 to 7", given[0]);
    HELD side = index < 4 ? FIELD(self, "us") : FIELD(self, "them");
    HELD body = given_to(side, (uint32_t)index % 4);
    HELD from = FIELD(body, "position");
    HELD ball = FIELD(self, "ball");
    HELD ball_position = FIELD(ball, "position");
    tl_player runner = {.position = read_point(from, "a player's position")};
    return command_near(read_point(ball_position, "the ball's position"),
                        tl_run_to(&runner, read_point(given[1], "what runTo is given")));
}

static JSValue think_about(JSValueConst self, bool as_them, JSValueConst think) {
    tl_world world = read_world(self);
    if (!JS_IsFunction(js, think)) mistake("what imagine is given", "a function of a view", think);
    if (has_mistake) return JS_UNDEFINED;
    tl_vec2 ball = ball_in_view;
    tl_view imagined = tl_imagine(&world, as_them);
    HELD view = view_of(&imagined);
    JSValue thought = JS_Call(js, think, JS_UNDEFINED, 1, &view);
    tl_wake();
    ball_in_view = ball;
    return thought;
}

FUNCTION(imagine) { return think_about(self, false, given[0]); }
FUNCTION(imagine_as_them) { return think_about(self, true, given[0]); }

static const JSCFunctionListEntry METHODS[] = {
    METHOD("rollOut", roll_out), METHOD("step", step),       METHOD("copy", copy),
    METHOD("runTo", run_to),     METHOD("imagine", imagine), METHOD("imagineAsThem", imagine_as_them),
};

static layout SCORE = {{{"us", "them"}}, {PART(tl_score, us, .is = AS_WHOLE), PART(tl_score, them, .is = AS_WHOLE)}};
static layout BODY = {
    {{"position", "velocity", "wait"}},
    {PART(tl_body, position, .is = AS_POINT), PART(tl_body, velocity, .is = AS_POINT), PART(tl_body, wait, .is = AS_NUMBER)},
};
static layout BALL = {
    {{"position", "velocity", "height", "climb", "spin"}},
    {
        PART(ball_state, position, .is = AS_POINT),
        PART(ball_state, velocity, .is = AS_POINT),
        PART(ball_state, height, .is = AS_NUMBER),
        PART(ball_state, climb, .is = AS_NUMBER),
        PART(ball_state, spin, .is = AS_NUMBER),
    },
};
static layout WORLD = {
    {{"tick", "score", "lastTouch", "ticksToNudge", "anchor", "luck", "ball", "goal", "us", "them", "orders"}, WITH(METHODS)},
    {
        PART(tl_world, tick, .is = AS_WHOLE),
        PART(tl_world, score, .is = AS_OBJECT, .of = &SCORE),
        PART(tl_world, last_touch, .is = AS_SIGNED),
        PART(tl_world, ticks_to_nudge, .is = AS_WHOLE),
        PART(tl_world, anchor, .is = AS_POINT),
        PART(tl_world, luck, .is = AS_WHOLE),
        PART(tl_world, ball, .is = AS_OBJECT, .of = &BALL),
        PART(tl_world, goal, .is = AS_SIGNED),
        PARTS(tl_world, us, .is = AS_OBJECT, .of = &BODY),
        PARTS(tl_world, them, .is = AS_OBJECT, .of = &BODY),
        PARTS(tl_world, orders, .is = AS_WHOLE),
    },
};

static tl_world read_world(JSValueConst object) {
    tl_world world = {.tick = 0};
    read_object(&WORLD, object, &world);
    return world;
}

JSValue world_of(tl_world world) {
    JSValue object = object_of(&WORLD, &world);
    /* As in a view. */
    if (world.last_touch < 0) JS_SetPropertyStr(js, object, "lastTouch", JS_NULL);
    return object;
}
