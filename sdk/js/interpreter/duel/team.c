/* A team of the duel's C SDK, which asks team.js what to do. */
#include "common.h"
#include "layout.h"
#include "program.h"
#include "touchline.h"

enum { PATH_TICKS = 150 };

static names MODES = {.what = "a mode", .words = {"football", "volley", "basket"}};
static names FATES = {.words = {"moving", "goal-for", "goal-against"}};
static names CONTROLS = {.what = "each key of a command",
                         .words = {"horizontal", "vertical", "sprint", "jump", "kick", "lift", "stop"}};
static kind MOMENT = {.fields = {"ticks", "position", "velocity"}};
static kind FORECAST = {.fields = {"soon", "landing", "meeting", "end", "fate"}};
static kind RUN = {.fields = {"horizontal", "sprint"}};
static kind SCORE = {.fields = {"us", "them"}};
static kind BALL = {.fields = {"position", "velocity", "spin", "radius"}};
static kind PLAYER = {
    .fields = {"position", "velocity", "facing", "aim", "charge", "jumpsLeft", "holdsJump", "holdsLift", "canPlay"}};

/* The tick's own view, which need not be read back. */
static const tl_view *latest;
static JSValue latest_object;

static JSValue view_of(const tl_view *view);
static tl_command read_command(JSValueConst object, const char *what);

static layout SCORE_PARTS = {{{"us", "them"}}, {PART(tl_score, us, .is = AS_WHOLE), PART(tl_score, them, .is = AS_WHOLE)}};
static layout BALL_PARTS = {
    {{"position", "velocity", "spin"}},
    {PART(tl_ball, position, .is = AS_POINT), PART(tl_ball, velocity, .is = AS_POINT), PART(tl_ball, spin, .is = AS_NUMBER)},
};
static layout PLAYER_PARTS = {
    {{"position", "velocity", "facing", "aim", "charge", "jumpsLeft", "holdsJump", "holdsLift"}},
    {
        PART(tl_player, position, .is = AS_POINT),
        PART(tl_player, velocity, .is = AS_POINT),
        PART(tl_player, facing, .is = AS_NUMBER),
        PART(tl_player, aim, .is = AS_NUMBER),
        PART(tl_player, charge, .is = AS_NUMBER),
        PART(tl_player, jumps_left, .is = AS_BYTE),
        PART(tl_player, holds_jump, .is = AS_FLAG),
        PART(tl_player, holds_lift, .is = AS_FLAG),
    },
};
static layout VIEW_PARTS = {
    {{"tick", "score", "goal", "ball", "me", "other"}},
    {
        PART(tl_view, tick, .is = AS_WHOLE),
        PART(tl_view, score, .is = AS_OBJECT, .of = &SCORE_PARTS),
        PART(tl_view, goal, .is = AS_SIGNED),
        PART(tl_view, ball, .is = AS_OBJECT, .of = &BALL_PARTS),
        PART(tl_view, me, .is = AS_OBJECT, .of = &PLAYER_PARTS),
        PART(tl_view, other, .is = AS_OBJECT, .of = &PLAYER_PARTS),
    },
};

static tl_view read_view(JSValueConst object) {
    tl_view view = latest ? *latest : (tl_view){.tick = 0};
    HELD mode = FIELD(object, "mode");
    view.mode = read_name(&MODES, mode);
    read_object(&VIEW_PARTS, object, &view);
    return view;
}

static JSValue moment(tl_moment of) { return RECORD(MOMENT, whole(of.ticks), point(of.position), point(of.velocity)); }

static JSValue outlook(tl_outlook ahead) {
    return RECORD(FORECAST, moment(ahead.soon), moment(ahead.landing), moment(ahead.meeting), moment(ahead.end),
                  name(&FATES, ahead.fate));
}

FUNCTION(forecast) {
    if (JS_IsUndefined(given[0])) return outlook(tl_forecast());
    tl_view view = read_view(given[0]);
    return outlook(tl_forecast_from(&view));
}

FUNCTION(path_of_ball) {
    tl_moment moments[PATH_TICKS + 1];
    double ticks = JS_IsUndefined(given[0]) ? PATH_TICKS : read_number(given[0], "the number of ticks");
    size_t room = (size_t)fmin(fmax(ticks, 0), PATH_TICKS) + 1;
    if (JS_IsUndefined(given[1])) return ARRAY(tl_ball_path(moments, room), moment(moments[i]));
    tl_view view = read_view(given[1]);
    return ARRAY(tl_ball_path_from(&view, moments, room), moment(moments[i]));
}

FUNCTION(run_to) {
    tl_view view = self == latest_object ? *latest : read_view(self);
    tl_command run = tl_run_to(&view, (float)read_number(given[0], "the x that runTo is given"));
    return RECORD(RUN, number(run.horizontal), flag(run.sprint));
}

FUNCTION(roll_out) {
    tl_view view = read_view(self);
    HELD ticks = FIELD(given[0], "ticks");
    HELD command_ticks = FIELD(given[0], "commandTicks");
    HELD me = FIELD(given[0], "me");
    HELD other = FIELD(given[0], "other");
    tl_plan plan = {read_count(ticks, "a plan's ticks", false), read_count(command_ticks, "commandTicks", true)};
    if (!JS_IsUndefined(me)) tl_plan_command(&plan, TL_ME, read_command(me, "a plan's me"));
    if (!JS_IsUndefined(other)) tl_plan_command(&plan, TL_OTHER, read_command(other, "a plan's other"));
    view = tl_roll_out(&view, &plan);
    return view_of(&view);
}

static const JSCFunctionListEntry VIEW_METHODS[] = {METHOD("runTo", run_to), METHOD("rollOut", roll_out)};
static kind VIEW = {{"tick", "tickLimit", "score", "goalLimit", "mode", "ticksToWhistle", "goal", "ball", "me", "other"},
                    WITH(VIEW_METHODS)};

static const JSCFunctionListEntry EXPORTS[] = {
    METHOD("forecast", forecast), METHOD("ballPath", path_of_ball),
    CONSTANT("FLOOR", TL_FLOOR),  CONSTANT("CEILING", TL_CEILING),
    CONSTANT("WALL", TL_WALL),    CONSTANT("STANDING", TL_STANDING),
    CONSTANT("TICKS_PER_SECOND", TL_TICKS_PER_SECOND),
};

static JSValue player(const tl_player *of) {
    return RECORD(PLAYER, point(of->position), point(of->velocity), number(of->facing), number(of->aim),
                  number(of->charge), whole(of->jumps_left), flag(of->holds_jump), flag(of->holds_lift),
                  flag(of->can_play));
}

static JSValue view_of(const tl_view *view) {
    const tl_ball *of = &view->ball;
    JSValue ball = RECORD(BALL, point(of->position), point(of->velocity), number(of->spin), number(of->radius));
    JSValue score = RECORD(SCORE, whole(view->score.us), whole(view->score.them));
    return RECORD(VIEW, whole(view->tick), whole(view->tick_limit), score, whole(view->goal_limit),
                  name(&MODES, view->mode), whole(view->ticks_to_whistle), JS_NewInt32(js, view->goal), ball,
                  player(&view->me), player(&view->other));
}

static void export(JSValueConst module) {
    /* So that the first tick costs no more than any other. */
    engine_recycle(js, view_of(&(tl_view){.tick = 0}));
    engine_recycle(js, outlook((tl_outlook){.fate = TL_MOVING}));
    JS_FreeValue(js, name(&CONTROLS, 0));
    JS_SetPropertyFunctionList(js, module, EXPORTS, COUNT(EXPORTS));
    export_drawing(module, tl_draw_line, tl_draw_circle, tl_draw_text);
}

static void load(void) { program_load(&(game){"duel", export}, (const char *[]){"play", NULL}); }

#include "hooks.h"

void tl_on_match_end(void) { program_tell("matchEnd", JS_UNDEFINED); }

tl_description tl_describe(void) {
    load();
    tl_description team = {.name = program_text("name"), .author = program_text("author")};
    HELD modes = program_export("modes");
    size_t count = JS_IsUndefined(modes) ? 0 : read_length(modes, "modes");
    for (size_t i = 0; i < count && !has_mistake; i++) {
        HELD mode = JS_GetPropertyUint32(js, modes, i);
        team.modes[read_name(&MODES, mode)] = true;
    }
    program_check_answer("modes");
    return team;
}

/* By its keys, so that a misspelt one is not passed over. */
static tl_command read_command(JSValueConst object, const char *what) {
    tl_command command = {.horizontal = 0};
    float *axes[] = {&command.horizontal, &command.vertical};
    bool *buttons[] = {&command.sprint, &command.jump, &command.kick, &command.lift, &command.stop};
    JSPropertyEnum *keys;
    uint32_t count;
    if (!JS_IsObject(object) ||
        JS_GetOwnPropertyNames(js, &keys, &count, object, JS_GPN_STRING_MASK | JS_GPN_ENUM_ONLY) < 0) {
        mistake(what, "a command such as { horizontal: -1, jump: true }", object);
        return command;
    }
    for (uint32_t i = 0; i < count; i++) {
        HELD key = JS_AtomToString(js, keys[i].atom);
        HELD value = field(object, keys[i].atom);
        size_t control = read_name(&CONTROLS, key);
        if (control >= COUNT(axes))
            *buttons[control - COUNT(axes)] = JS_ToBool(js, value);
        else if (!JS_IsUndefined(value))
            *axes[control] = (float)read_number(value, CONTROLS.words[control]);
    }
    JS_FreePropertyEnum(js, keys, count);
    return command;
}

tl_command tl_play(const tl_view *view) {
    latest = view;
    HELD answer = program_call("play", latest_object = view_of(view));
    latest_object = JS_NULL;
    tl_command command = read_command(answer, "what play returns");
    program_check_answer("play");
    return command;
}
