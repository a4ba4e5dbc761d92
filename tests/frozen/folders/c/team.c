/* A Touchline team. It always attacks toward +x; the centre spot is (0, 0).
 * sdk/c/touchline.h has all that a team can see and do, and the hooks that it may define. */
#include <stdio.h>

#include "touchline.h"

tl_description tl_describe(void) { return (tl_description){.name = "c", .author = ""}; }

/* Called 60 times a second, for a command for each of our four players. */
void tl_play(const tl_view *view, tl_command commands[4]) {
    /* The field player who can get to the ball soonest goes for it. */
    int runner = 1;
    for (int number = 2; number < 4; number++)
        if (view->us[number].ticks_to_ball < view->us[runner].ticks_to_ball) runner = number;

    for (int number = 0; number < 4; number++) {
        const tl_player *me = &view->us[number];
        tl_vec2 target;
        if (me->role == TL_KEEPER)
            target = (tl_vec2){-480, view->ball.position.y / 8};
        else if (number == runner)
            target = me->meeting_point;
        else /* The others keep level with the ball, each in a lane of its own. */
            target = (tl_vec2){view->ball.position.x, 150.0f * (float)(number - 2)};

        /* A kick only happens if the ball is in reach, so it is safe to ask on every tick. */
        commands[number] = tl_kick_at(tl_run_to(me, target), TL_THEIR_GOAL);
    }
}

/* `touchline match ... --logs` shows what a team prints. */
void tl_on_point_lost(void) { printf("conceded\n"); }
