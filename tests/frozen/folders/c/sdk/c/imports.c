/* The `host` and `football-tools` interfaces in the component model's canonical ABI. The structs of
 * touchline.h are laid out as that ABI lays out their records, so lists pass as they are. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "touchline.h"

#define IMPORT(interface, name) __attribute__((import_module("touchline:api/" interface "@1.0.0"), import_name(name)))
#define TOOL(name) IMPORT("football-tools", name)

typedef struct {
    void *start;
    size_t length;
} list;

typedef struct {
    bool exists;
    list text;
} optional_text;

_Static_assert(sizeof(tl_kick) == 16 && sizeof(tl_meeting) == 20 && sizeof(tl_pass) == 60, "the canonical ABI");

IMPORT("host", "abort") void tl_host_abort(const char *message, size_t length, list *frames, size_t count);
IMPORT("host", "parameter") void tl_host_parameter(const char *name, size_t length, optional_text *value);
IMPORT("host", "random") uint64_t tl_host_random(void);
TOOL("ball-path") void tl_host_ball_path(list *samples);
TOOL("player-path") void tl_host_player_path(int player, list *samples);
TOOL("kick-path") void tl_host_kick_path(float x, float y, float dx, float dy, float power, int lift, list *samples);
TOOL("look-ahead") void tl_host_look_ahead(float x, float y, const tl_kick *kicks, size_t count, list *flights);
TOOL("evaluate-passes") void tl_host_evaluate_passes(int player, const tl_kick *kicks, size_t count, list *passes);
TOOL("race") void tl_host_race(list *meetings);
TOOL("playbook") void tl_host_playbook(int player, int strategy, tl_command *command);
TOOL("snapshots") void tl_host_snapshots(int player, list *snapshots);
TOOL("advice-log") void tl_host_advice_log(list *thoughts);
TOOL("draw-line") void tl_host_draw_line(float x, float y, float end_x, float end_y, int colour);
TOOL("draw-circle") void tl_host_draw_circle(float x, float y, float radius, int colour);
TOOL("draw-text") void tl_host_draw_text(float x, float y, const char *text, size_t length, int colour);

/* Moves up to `room` items out of a list that the host allocated, and says how many. */
static size_t take(list items, void *into, size_t room, size_t item_size) {
    size_t count = items.length < room ? items.length : room;
    memcpy(into, items.start, count * item_size);
    free(items.start);
    return count;
}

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
    free(answers.start);
    return answers.length < room ? answers.length : room;
}

char *tl_parameter(const char *name) {
    optional_text value;
    tl_host_parameter(name, strlen(name), &value);
    if (!value.exists) return NULL;
    char *text = value.text.start;
    text[value.text.length] = 0;
    return text;
}

double tl_number_parameter(const char *name, double otherwise) {
    char *text = tl_parameter(name), *end;
    if (!text) return otherwise;
    double number = strtod(text, &end);
    if (end == text || *end) {
        char message[200];
        snprintf(message, sizeof message, "the parameter %s=%s is not a number", name, text);
        tl_abort(message);
    }
    free(text);
    return number;
}

uint64_t tl_random(void) { return tl_host_random(); }

float tl_random_between(float low, float high) {
    return low + (high - low) * ((float)(tl_random() >> 40) / (float)(1 << 24));
}

void tl_abort(const char *message) {
    tl_host_abort(message, strlen(message), NULL, 0);
    __builtin_trap();
}

void tl_draw_line(tl_vec2 start, tl_vec2 end, tl_colour colour) {
    tl_host_draw_line(start.x, start.y, end.x, end.y, (int)colour);
}

void tl_draw_circle(tl_vec2 centre, float radius, tl_colour colour) {
    tl_host_draw_circle(centre.x, centre.y, radius, (int)colour);
}

void tl_draw_text(tl_vec2 at, const char *text, tl_colour colour) {
    tl_host_draw_text(at.x, at.y, text, strlen(text), (int)colour);
}
