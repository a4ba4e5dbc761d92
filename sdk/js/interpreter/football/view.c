/* The view, made afresh on each tick, so that a team can keep any part of it. */
#include "football.h"

/* Enough of the player that a method was called on. `ours` is the method's name if it is only for ours. */
static tl_player read_player(JSValueConst self, const char *ours) {
    HELD which = FIELD(self, "number");
    HELD position = FIELD(self, "position");
    double index = read_number(which, "a player's number");
    bool is_allowed = index >= 0 && index < (ours ? 4 : 8);
    if (!is_allowed) mistake(ours ? ours : "a player's number", ours ? "0 to 3, one of ours" : "0 to 7", which);
    return (tl_player){.number = is_allowed ? (int)index : 0, .position = read_point(position, "a player's position")};
}

FUNCTION(run_to) {
    tl_player me = read_player(self, NULL);
    return command(tl_run_to(&me, read_point(given[0], "what runTo is given")));
}

FUNCTION(run) {
    float effort = JS_IsUndefined(given[1]) ? 1 : (float)read_number(given[1], "the effort");
    return command((tl_command){.run = read_point(given[0], "the direction to run in"), .effort = effort});
}

FUNCTION(stand) { return command((tl_command){.action = TL_LEAVE_BALL}); }

FUNCTION(follow) {
    tl_player me = read_player(self, "the player who follows a strategy");
    return command(tl_follow(&me, read_name(&STRATEGIES, given[0]) + 1));
}

FUNCTION(path_of_player) {
    tl_player player = read_player(self, NULL);
    return player_path(&player);
}

FUNCTION(snapshots_of) {
    tl_player me = read_player(self, "the player whose snapshots are asked for");
    return snapshots(&me);
}

FUNCTION(passes_of) {
    tl_player me = read_player(self, "the player whose passes are evaluated");
    return evaluate_passes(&me, given[0]);
}

FUNCTION(path_of_ball) { return ball_path(); }
FUNCTION(race_now) { return race(); }
FUNCTION(world_now) { return world_of(tl_copy_world()); }
FUNCTION(advice_so_far) { return advice_log(); }

FUNCTION(player_numbered) {
    double index = read_number(given[0], "a player's number");
    if (!(index >= 0 && index < 8)) mistake("a player's number", "0 to 7", given[0]);
    HELD side = index < 4 ? FIELD(self, "us") : FIELD(self, "them");
    return has_mistake ? JS_UNDEFINED : JS_GetPropertyUint32(js, side, (uint32_t)index % 4);
}

static const JSCFunctionListEntry PLAYER_METHODS[] = {
    METHOD("runTo", run_to),        METHOD("run", run),                METHOD("stand", stand), METHOD("follow", follow),
    METHOD("path", path_of_player), METHOD("snapshots", snapshots_of), METHOD("evaluatePasses", passes_of),
};
static const JSCFunctionListEntry BALL_METHODS[] = {METHOD("path", path_of_ball)};
static const JSCFunctionListEntry VIEW_METHODS[] = {METHOD("player", player_numbered), METHOD("race", race_now),
                                                    METHOD("adviceLog", advice_so_far), METHOD("world", world_now)};

static names ROLES = {.words = {"keeper", "defender", "forward"}};
static kind INTERCEPTION = {.fields = {"point", "ticks", "confidence"}};
static kind ORDER = {.fields = {"sector", "ticksLeft"}};
static kind SCORE = {.fields = {"us", "them"}};
static kind PLAYER = {{"number", "role", "position", "velocity", "wait", "canPlay", "interception", "meetingPoint",
                       "ticksToBall", "ticksToEnd", "strategy", "order"},
                      WITH(PLAYER_METHODS)};
static kind BALL = {{"position", "velocity", "height", "climb", "spin", "radius", "flight", "lastTouch", "ticksToNudge"},
                    WITH(BALL_METHODS)};
static kind VIEW = {{"tick", "tickLimit", "score", "goalLimit", "ball", "us", "them"}, WITH(VIEW_METHODS)};

static JSValue player(const tl_player *of) {
    JSValue meeting_point = point(of->meeting_point), interception = JS_NULL, order = JS_NULL;
    if (of->intercepts)
        interception =
            RECORD(INTERCEPTION, JS_DupValue(js, meeting_point), number(of->ticks_to_ball), number(of->confidence));
    if (of->order_ticks_left) order = RECORD(ORDER, whole(of->order_sector), whole(of->order_ticks_left));
    return RECORD(PLAYER, whole(of->number), name(&ROLES, of->role), point(of->position), point(of->velocity),
                  number(of->wait), flag(of->can_play), interception, meeting_point, number(of->ticks_to_ball),
                  number(of->ticks_to_end), strategy_name(of->strategy), order);
}

static JSValue ball(const tl_ball *of) {
    return RECORD(BALL, point(of->position), point(of->velocity), number(of->height), number(of->climb), number(of->spin),
                  number(of->radius), flight(of->flight), of->last_touch < 0 ? JS_NULL : whole(of->last_touch),
                  whole(of->ticks_to_nudge));
}

JSValue score(tl_score of) { return RECORD(SCORE, whole(of.us), whole(of.them)); }

JSValue view_of(const tl_view *view) {
    ball_in_view = view->ball.position;
    return RECORD(VIEW, whole(view->tick), whole(view->tick_limit), score(view->score), whole(view->goal_limit),
                  ball(&view->ball), ARRAY(4, player(&view->us[i])), ARRAY(4, player(&view->them[i])));
}
