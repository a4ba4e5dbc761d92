/* The host's answers, as plain objects. */
#include <stdlib.h>

#include "football.h"

/* More than any predictor gives, and than a match's advice. */
enum { SAMPLES = 4096, THOUGHTS = 1024 };

static names FATES = {.words = {"stopped", "moving", "goal-for", "goal-against"}};
static names SUBJECTS = {.words = {"ball", "teammate", "opponent", "our-goal", "their-goal"}};
static kind FLIGHT = {.fields = {"end", "ticks", "fate"}};
static kind SAMPLE = {.fields = {"ticks", "position", "height"}};
static kind MEETING = {.fields = {"player", "ticks", "position"}};
static kind PASS = {.fields = {"flight", "ours", "theirs", "margin"}};
static kind SIGHTING = {.fields = {"subject", "player", "centre", "size", "distance"}};
static kind SNAPSHOT = {.fields = {"tick", "sightings"}};
static kind THOUGHT = {.fields = {"tick", "player", "strategy", "reasoning"}};

static tl_sample samples[SAMPLES];

JSValue flight(tl_flight of) { return RECORD(FLIGHT, point(of.end), whole(of.ticks), name(&FATES, of.fate)); }

static JSValue meeting(tl_meeting of) {
    return of.exists ? RECORD(MEETING, whole(of.player), number(of.ticks), point(of.position)) : JS_NULL;
}

static JSValue path(size_t count) {
    return ARRAY(count, RECORD(SAMPLE, whole(samples[i].ticks), point(samples[i].position), number(samples[i].height)));
}

JSValue ball_path(void) { return path(tl_ball_path(samples, SAMPLES)); }
JSValue player_path(const tl_player *player) { return path(tl_player_path(player, samples, SAMPLES)); }

JSValue kick_path(JSValueConst origin, JSValueConst kick) {
    return path(tl_kick_path(read_point(origin, "a kick's origin"), read_kick(kick), samples, SAMPLES));
}

/* Room for so many, to be freed. */
static void *allocate(size_t count, size_t size) {
    void *items = calloc(count + 1, size);
    if (!items) tl_abort("out of memory");
    return items;
}

static tl_kick *read_kicks(JSValueConst array, size_t *count) {
    *count = read_length(array, "the kicks");
    tl_kick *kicks = allocate(*count, sizeof *kicks);
    for (size_t i = 0; i < *count && !has_mistake; i++) {
        HELD kick = JS_GetPropertyUint32(js, array, i);
        kicks[i] = read_kick(kick);
    }
    return kicks;
}

JSValue look_ahead(JSValueConst origin, JSValueConst array) {
    size_t count;
    tl_kick *kicks = read_kicks(array, &count);
    tl_flight *flights = allocate(count, sizeof *flights);
    tl_look_ahead(read_point(origin, "the kicks' origin"), kicks, count, flights);
    JSValue answer = ARRAY(count, flight(flights[i]));
    free(kicks), free(flights);
    return answer;
}

JSValue evaluate_passes(const tl_player *me, JSValueConst array) {
    size_t count;
    tl_kick *kicks = read_kicks(array, &count);
    tl_pass *all = allocate(count, sizeof *all);
    tl_evaluate_passes(me, kicks, count, all);
    JSValue answer = ARRAY(
        count, RECORD(PASS, flight(all[i].flight), meeting(all[i].ours), meeting(all[i].theirs), number(all[i].margin)));
    free(kicks), free(all);
    return answer;
}

JSValue race(void) {
    tl_meeting meetings[8];
    tl_race(meetings);
    return ARRAY(8, meeting(meetings[i]));
}

static JSValue sighting(const tl_sighting *of) {
    return RECORD(SIGHTING, name(&SUBJECTS, of->subject), of->is_player ? whole(of->player) : JS_NULL, point(of->centre),
                  point(of->size), number(of->distance));
}

static JSValue snapshot(const tl_snapshot *of) {
    return RECORD(SNAPSHOT, whole(of->tick), ARRAY(of->count, sighting(&of->sightings[i])));
}

JSValue snapshots(const tl_player *me) {
    tl_snapshot kept[5];
    return ARRAY(tl_snapshots(me, kept), snapshot(&kept[i]));
}

JSValue advice_log(void) {
    static tl_thought all[THOUGHTS];
    return ARRAY(tl_advice_log(all, THOUGHTS), RECORD(THOUGHT, whole(all[i].tick), whole(all[i].player),
                                                      strategy_name(all[i].strategy), JS_NewString(js, all[i].reasoning)));
}
