/* The `football-tools` interface in the component model's canonical ABI. The structs of touchline.h are
 * laid out as that ABI lays out their records, so lists pass as they are. */
#include "touchline.h"
#include "touchline_abi.h"

_Static_assert(sizeof(tl_kick) == 16 && sizeof(tl_meeting) == 20 && sizeof(tl_pass) == 60, "the canonical ABI");
_Static_assert(sizeof(tl_world) == 236 && sizeof(tl_plan) == 248, "the packed layouts of the contract");

TOOL("ball-path") void tl_host_ball_path(list *samples);
TOOL("player-path") void tl_host_player_path(int player, list *samples);
TOOL("kick-path") void tl_host_kick_path(float x, float y, float dx, float dy, float power, int lift, list *samples);
TOOL("look-ahead") void tl_host_look_ahead(float x, float y, const tl_kick *kicks, size_t count, list *flights);
TOOL("evaluate-passes") void tl_host_evaluate_passes(int player, const tl_kick *kicks, size_t count, list *passes);
TOOL("race") void tl_host_race(list *meetings);
TOOL("playbook") void tl_host_playbook(int player, int strategy, tl_command *command);
TOOL("copy-world") void tl_host_copy_world(list *world);
TOOL("roll-out") void tl_host_roll_out(const tl_world *start, size_t size, const tl_plan *plan, size_t plan_size, list *end);
TOOL("snapshots") void tl_host_snapshots(int player, list *snapshots);
TOOL("advice-log") void tl_host_advice_log(list *thoughts);

tl_command tl_follow(const tl_player *me, tl_strategy strategy) {
    tl_command command = {.action = TL_LEAVE_BALL};
    if (strategy != TL_NO_STRATEGY) tl_host_playbook(me->number, (int)strategy - 1, &command);
    return command;
}

size_t tl_ball_path(tl_sample *samples, size_t room) {
    list path;
    tl_host_ball_path(&path);
    return take(path, samples, room, sizeof *samples);
}

size_t tl_player_path(const tl_player *player, tl_sample *samples, size_t room) {
    list path;
    tl_host_player_path(player->number, &path);
    return take(path, samples, room, sizeof *samples);
}

size_t tl_kick_path(tl_vec2 origin, tl_kick kick, tl_sample *samples, size_t room) {
    list path;
    tl_host_kick_path(origin.x, origin.y, kick.direction.x, kick.direction.y, kick.power, kick.lift, &path);
    return take(path, samples, room, sizeof *samples);
}

void tl_look_ahead(tl_vec2 origin, const tl_kick *kicks, size_t count, tl_flight *flights) {
    list answers;
    tl_host_look_ahead(origin.x, origin.y, kicks, count, &answers);
    take(answers, flights, count, sizeof *flights);
}

void tl_evaluate_passes(const tl_player *me, const tl_kick *kicks, size_t count, tl_pass *passes) {
    list answers;
    tl_host_evaluate_passes(me->number, kicks, count, &answers);
    take(answers, passes, count, sizeof *passes);
}

void tl_race(tl_meeting meetings[8]) {
    list answers;
    tl_host_race(&answers);
    take(answers, meetings, 8, sizeof *meetings);
}

tl_world tl_copy_world(void) {
    list packed;
    tl_world world;
    tl_host_copy_world(&packed);
    take(packed, &world, sizeof world, 1);
    return world;
}

tl_world tl_roll_out(const tl_world *world, const tl_plan *plan) {
    list packed;
    tl_world end;
    tl_host_roll_out(world, sizeof *world, plan, sizeof *plan, &packed);
    take(packed, &end, sizeof end, 1);
    return end;
}

void tl_step(tl_world *world, const tl_command ours[4], const tl_command theirs[4]) {
    tl_plan plan = {.ticks = 1};
    for (int player = 0; player < 8; player++) tl_plan_command(&plan, player, player < 4 ? ours[player] : theirs[player - 4]);
    *world = tl_roll_out(world, &plan);
}

size_t tl_snapshots(const tl_player *me, tl_snapshot snapshots[5]) {
    struct {
        uint32_t tick;
        list sightings;
    } kept[5];
    list answers;
    tl_host_snapshots(me->number, &answers);
    size_t count = take(answers, kept, 5, sizeof *kept);
    for (size_t i = 0; i < count; i++) {
        snapshots[i].tick = kept[i].tick;
        snapshots[i].count = take(kept[i].sightings, snapshots[i].sightings, 10, sizeof(tl_sighting));
    }
    return count;
}

size_t tl_advice_log(tl_thought *thoughts, size_t room) {
    list answers;
    tl_host_advice_log(&answers);
    const struct {
        uint32_t tick;
        uint8_t player, strategy;
        list reasoning;
    } *given = answers.start;
    for (size_t i = 0; i < answers.length; i++) {
        tl_thought thought = {given[i].tick, given[i].player, (tl_strategy)(given[i].strategy + 1), {0}};
        take(given[i].reasoning, thought.reasoning, sizeof thought.reasoning - 1, 1);
        if (i < room) thoughts[i] = thought;
    }
    free((void *)answers.start);
    return answers.length < room ? answers.length : room;
}
