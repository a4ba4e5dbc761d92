/* team.rs, in C. */
#include <stdio.h>

#include "touchline.h"

#define NUMBERS(label, ...) numbers(label, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static int offset;

static void numbers(const char *label, const double *values, size_t count) {
    printf("%s", label);
    for (size_t i = 0; i < count; i++) printf(" %lld", (long long)(values[i] * 1000));
    printf("\n");
}

tl_description tl_describe(void) { return (tl_description){"parity", "the tests", true}; }

void tl_on_match_start(void) {
    offset = (int)tl_number_parameter("offset", 0);
    printf("start %d %d %llu\n", offset, (int)tl_number_parameter("absent", 9), (unsigned long long)tl_random());
    NUMBERS("between", tl_random_between(0, 1));
    uint64_t before = tl_fuel_left();
    printf("fuel %s\n", before > tl_fuel_left() ? "falls" : "stays");
}

void tl_on_point_start(void) { puts("point"); }
void tl_on_point_won(void) { puts("won"); }
void tl_on_point_lost(void) { puts("lost"); }
void tl_on_match_end(tl_score score) { printf("end %u %u\n", score.us, score.them); }

void tl_on_advice(const tl_advice *advice) {
    printf("advice %d %d %s\n", advice->player, (int)advice->strategy - TL_GOALKEEPING, advice->reasoning);
}

static void report_flight(tl_flight flight) { NUMBERS("flight", flight.end.x, flight.end.y, flight.ticks, flight.fate); }

static void report_meeting(tl_meeting meeting) {
    if (meeting.exists)
        NUMBERS("meeting", meeting.player, meeting.ticks, meeting.position.x, meeting.position.y);
    else
        puts("nobody");
}

static void report_race(void) {
    tl_meeting race[8];
    tl_race(race);
    for (int i = 0; i < 8; i++) report_meeting(race[i]);
}

static void report_world(tl_world world) {
    NUMBERS("world", world.tick, world.score.us, world.last_touch, world.ticks_to_nudge, world.luck, world.goal);
    NUMBERS("its ball", world.ball.position.x, world.ball.velocity.y, world.ball.height, world.ball.climb, world.ball.spin);
    for (int i = 0; i < 8; i++) {
        tl_body body = i < 4 ? world.us[i] : world.them[i - 4];
        NUMBERS("body", body.position.x, body.velocity.y, body.wait);
    }
}

static void report_model(void) {
    tl_world world = tl_copy_world();
    report_world(world);
    world.luck = 7, world.ball.position = (tl_vec2){300, 40}, world.us[2].position = (tl_vec2){290, 30};
    tl_plan plan = {.ticks = 30, .command_ticks = 2, .strategies = {[5] = TL_BALL_PRESSURE}};
    tl_kick shot = {tl_sub(TL_THEIR_GOAL, world.ball.position), 1, true};
    tl_plan_command(&plan, 2, tl_with_kick(tl_world_run_to(&world, 2, TL_THEIR_GOAL), shot));
    report_world(tl_roll_out(&world, &plan));
    report_world(tl_roll_out(&world, &(tl_plan){.ticks = 200, .until_in_reach = 1}));

    tl_command ours[4], theirs[4];
    tl_view seen = tl_imagine(&world, false);
    for (int i = 0; i < 4; i++) ours[i] = tl_kick_at(tl_run_to(&seen.us[i], seen.ball.position), TL_THEIR_GOAL);
    tl_wake();
    seen = tl_imagine(&world, true);
    report_race();
    for (int i = 0; i < 4; i++) theirs[i] = tl_mirrored(tl_follow(&seen.us[i], TL_BALANCED));
    tl_wake();
    tl_step(&world, ours, theirs);
    report_world(world);
    report_race();
}

static void report_view(const tl_view *view) {
    const tl_ball *ball = &view->ball;
    NUMBERS("match", view->tick, view->tick_limit, view->score.us, view->score.them, view->goal_limit);
    NUMBERS("ball", ball->position.x, ball->position.y, ball->velocity.x, ball->velocity.y, ball->height, ball->climb);
    NUMBERS("more", ball->spin, ball->radius, ball->last_touch, ball->ticks_to_nudge);
    report_flight(ball->flight);
    for (int number = 0; number < 8; number++) {
        const tl_player *p = number < 4 ? &view->us[number] : &view->them[number - 4];
        NUMBERS("player", p->number, p->role, p->position.x, p->position.y, p->velocity.x, p->velocity.y);
        NUMBERS("chance", p->wait, p->can_play, p->meeting_point.x, p->meeting_point.y, p->ticks_to_ball,
                p->intercepts ? p->confidence : -1);
        NUMBERS("plan", p->ticks_to_end, (int)p->strategy - TL_GOALKEEPING, p->order_sector, p->order_ticks_left);
    }
}

static void report_memories(const tl_view *view) {
    tl_snapshot snapshots[5];
    for (size_t i = 0, count = tl_snapshots(&view->us[1], snapshots); i < count; i++)
        for (const tl_sighting *s = snapshots[i].sightings; s < snapshots[i].sightings + snapshots[i].count; s++)
            NUMBERS("saw", snapshots[i].tick, s->subject, s->is_player ? s->player : -1, s->centre.x, s->centre.y,
                    s->size.x, s->size.y, s->distance);
    tl_thought log[4];
    for (size_t i = 0, count = tl_advice_log(log, 4); i < count; i++)
        printf("thought %u %d %d %s\n", log[i].tick, log[i].player, (int)log[i].strategy - 1, log[i].reasoning);
}

static void report_tools(const tl_view *view) {
    const tl_kick kicks[2] = {{{1, 0.25f}, 0.75f, false}, {{-1, 2}, 1, true}};
    const tl_vec2 origin = {400, -20};
    tl_sample samples[96];
    size_t count = tl_ball_path(samples, 32);
    count += tl_player_path(&view->them[2], samples + count, 32);
    count += tl_kick_path(origin, kicks[1], samples + count, 32);
    for (size_t i = 0; i < count; i++)
        NUMBERS("sample", samples[i].ticks, samples[i].position.x, samples[i].position.y, samples[i].height);

    tl_flight flights[2];
    tl_look_ahead(origin, kicks, 2, flights);
    for (int i = 0; i < 2; i++) report_flight(flights[i]);
    tl_pass passes[2];
    tl_evaluate_passes(&view->us[3], kicks, 2, passes);
    for (int i = 0; i < 2; i++) {
        report_flight(passes[i].flight);
        report_meeting(passes[i].ours);
        report_meeting(passes[i].theirs);
        NUMBERS("margin", passes[i].margin);
    }
    report_race();

    if (view->tick % 370 == 0) report_memories(view);

    tl_draw_line(view->ball.position, TL_THEIR_GOAL, TL_RED);
    tl_draw_circle(origin, 30, TL_BLUE);
    tl_draw_text(origin, "hé", TL_MAGENTA);
}

void tl_play(const tl_view *view, tl_command commands[4]) {
    if (view->tick % 37 == 0) {
        report_view(view);
        report_tools(view);
    }
    if (view->tick % 185 == 55) report_model();
    if (view->tick % 185 == 80) tl_repeat_for(5);
    if (view->tick % 185 == 90) tl_repeat_until_touch(10);
    int phase = (int)view->tick / 100 + offset;
    tl_command chase = tl_run_to(&view->us[3], view->us[3].meeting_point);
    chase.strategy = TL_BALL_PRESSURE;
    const tl_command acts[5] = {
        tl_kick_at(chase, TL_THEIR_GOAL),
        tl_lift_at(chase, TL_THEIR_GOAL),
        tl_stop(chase),
        tl_with_kick(chase, (tl_kick){{2, 1}, 0.5f, false}),
        tl_pass_to(chase, tl_add(view->ball.position, (tl_vec2){512, 0})),
    };
    commands[0] = tl_follow(&view->us[0], TL_GOALKEEPING);
    if (phase % 2) commands[1] = (tl_command){.run = {1, -1}, .effort = 0.25f};
    commands[2] = tl_follow(&view->us[2], (tl_strategy)(TL_GOALKEEPING + phase % 14));
    commands[3] = acts[phase % 5];
}
