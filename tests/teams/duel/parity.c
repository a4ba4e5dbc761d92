/* The twin of parity.rs. */
#include <stdio.h>

#include "touchline.h"

#define SAY(label, ...) say(label, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static void say(const char *label, const double *numbers, size_t count) {
    printf("%s", label);
    for (size_t at = 0; at < count; at++) printf(" %lld", (long long)(numbers[at] * 1000));
    printf("\n");
}

static void say_moment(tl_moment one) {
    SAY("moment", one.ticks, one.position.x, one.position.y, one.velocity.x, one.velocity.y);
}

static void say_player(const tl_player *one) {
    SAY("player", one->position.x, one->position.y, one->velocity.x, one->velocity.y, one->facing, one->aim,
        one->charge);
    SAY("flags", one->jumps_left, one->holds_jump, one->holds_lift, one->can_play);
}

tl_description tl_describe(void) {
    return (tl_description){.name = "parity", .modes = {[TL_VOLLEY] = true, [TL_BASKET] = true}};
}

tl_command tl_play(const tl_view *view) {
    uint32_t tick = view->tick;
    tl_ball ball = view->ball;
    if (tick % 29 == 0) {
        SAY("match", tick, view->tick_limit, view->score.us, view->score.them, view->goal_limit, view->mode);
        SAY("ball", ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.spin, ball.radius,
            view->ticks_to_whistle);
        say_player(&view->me);
        say_player(&view->other);
        tl_outlook ahead = tl_forecast();
        tl_moment moments[8] = {ahead.soon, ahead.landing, ahead.meeting, ahead.end};
        size_t count = 4 + tl_ball_path(moments + 4, 4);
        for (size_t at = 0; at < count; at++) say_moment(moments[at]);
        SAY("fate", ahead.fate);
        tl_view later = *view;
        later.ball.position.y = 3;
        tl_plan plan = {.ticks = 12};
        tl_plan_command(&plan, TL_ME, (tl_command){.horizontal = -1, .jump = true});
        tl_plan_command(&plan, TL_OTHER, (tl_command){.horizontal = 0});
        later = tl_roll_out(&later, &plan);
        SAY("later", later.goal != 0, later.ball.position.y, later.me.position.x, later.me.velocity.y);
        say_moment(tl_forecast_from(&later).landing);
        tl_ball_path_from(&later, moments, 1);
        say_moment(moments[0]);
        tl_draw_line(view->me.position, ball.position, TL_RED);
        tl_draw_circle(ball.position, 0.5f, TL_BLUE);
        tl_draw_text(ball.position, "here", TL_WHITE);
    }
    if (tick % 29 == 5) tl_repeat_until_touch(2);
    return (tl_command){
        .horizontal = tl_run_to(view, ball.position.x).horizontal > 0 ? 1.0f : -1.0f,
        .vertical = 0.75f,
        .sprint = tick % 3 > 0,
        .jump = tick % 23 < 9,
        .kick = tick % 17 > 2,
        .lift = tick % 5 == 0,
        .stop = tick % 7 == 0,
    };
}

void tl_on_match_start(void) { printf("start %d\n", (int)tl_number_parameter("offset", 0)); }
void tl_on_point_start(void) { printf("point\n"); }
void tl_on_point_won(void) { printf("won\n"); }
void tl_on_point_lost(void) { printf("lost\n"); }
void tl_on_match_end(void) { printf("end\n"); }
