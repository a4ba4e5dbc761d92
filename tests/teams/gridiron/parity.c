/* The twin of parity.rs. */
#include <stdio.h>

#include "touchline.h"

static void say(const char *label, const double *numbers, int count) {
    printf("%s", label);
    for (int at = 0; at < count; at++) printf(" %lld", (long long)(numbers[at] * 1000));
    printf("\n");
}

static void report(const tl_view *view) {
    if (view->tick % 97 == 5) tl_repeat_for(2);
    if (view->tick % 97) return;
    tl_vec2 runner = view->offence[0].position;
    say("match", (double[]){view->tick, view->play_tick, view->round, view->rounds, view->us.points, view->them.points},
        6);
    double to_beat = view->has_gain_to_beat ? view->gain_to_beat : 99;
    say("yards", (double[]){view->is_attacking, to_beat, view->gain, view->us.yards, view->them.yards}, 5);
    const tl_player *players[] = {&view->offence[0],
                                  &view->offence[6],
                                  &view->defence[0],
                                  &view->defence[10],
                                  tl_nearest_free_defender(view, runner),
                                  tl_nearest_blocker(view, runner)};
    for (int at = 0; at < 6; at++) {
        tl_player one = *players[at];
        say("player", (double[]){one.position.x, one.position.y, one.velocity.x, one.velocity.y, one.pace, one.is_held},
            6);
    }
    tl_plan plan = {.ticks = 40};
    tl_plan_direction(&plan, 0, (tl_vec2){0.5f, -1});
    tl_view later = tl_roll_out(view, &plan);
    tl_vec2 nearest = tl_nearest_blocker(&later, (tl_vec2){TL_SPOT_X, TL_SPOT_Y})->position;
    say("later", (double[]){later.end, later.gain, later.defence[5].position.x, nearest.y}, 4);
    tl_draw_line(runner, (tl_vec2){TL_SPOT_X, TL_SPOT_Y}, TL_RED);
    tl_draw_circle(runner, 0.5f, TL_BLUE);
    tl_draw_text(runner, "here", TL_WHITE);
}

void tl_attack(const tl_view *view, tl_vec2 directions[TL_ATTACKERS]) {
    report(view);
    for (int number = 0; number < TL_ATTACKERS; number++) directions[number] = (tl_vec2){(float)number / 8 - 0.5f, -1};
}

void tl_defend(const tl_view *view, tl_vec2 directions[TL_DEFENDERS]) {
    report(view);
    for (int number = 0; number < TL_DEFENDERS; number++)
        directions[number] = tl_sub(view->offence[0].position, view->defence[number].position);
}

void tl_on_match_start(void) { printf("start %g\n", tl_number_parameter("offset", 0)); }
void tl_on_point_start(void) { printf("play\n"); }
void tl_on_point_won(void) { printf("won\n"); }
void tl_on_point_lost(void) { printf("lost\n"); }
void tl_on_match_end(void) { printf("end\n"); }
