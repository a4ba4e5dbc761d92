/* A team of Touchline's duel. It is on the right and attacks toward -x, and +y is up.
 * sdk/c/touchline.h has all that a team can see and do, and the hooks that it may define. */
#include <stdio.h>

#include "touchline.h"

tl_description tl_describe(void) {
    return (tl_description){
        .name = "new-team",
        .author = "",
        .modes = {[TL_FOOTBALL] = true, [TL_VOLLEY] = true, [TL_BASKET] = true},
    };
}

/* Called 50 times a second. */
tl_command tl_play(const tl_view *view) {
    tl_vec2 to_ball = tl_sub(view->ball.position, view->me.position);
    /* Get just behind where the ball will come down, so that it bounces their way. */
    float behind = view->me.position.x - tl_forecast().landing.position.x;
    return (tl_command){
        .horizontal = behind < 0.25f ? 1.0f : -1.0f,
        .vertical = 0.5f,
        .sprint = true,
        .jump = fabsf(to_ball.x) < 1 && to_ball.y > 1 && to_ball.y < 2.5f,
        /* Holding the button charges a kick, and letting go kicks. */
        .kick = !(view->me.can_play && view->me.facing < 0),
    };
}

/* `touchline match ... --logs` shows what a team prints. */
void tl_on_point_lost(void) { printf("conceded\n"); }
