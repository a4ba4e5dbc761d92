/* A team of Touchline's gridiron. Lengths are yards, +y is down the screen, and the offence runs toward y = 0.
 * sdk/c/touchline.h has all that a team can see and do, and the hooks that it may define. */
#include <stdio.h>

#include "touchline.h"

tl_description tl_describe(void) { return (tl_description){.name = "new-team", .author = ""}; }

/* A direction for the runner and for each blocker, 60 times a second. */
void tl_attack(const tl_view *view, tl_vec2 directions[TL_ATTACKERS]) {
    tl_vec2 runner = view->offence[0].position;
    tl_vec2 threat = tl_nearest_free_defender(view, runner)->position;
    float aside = threat.x < runner.x ? 1.0f : -1.0f;
    directions[0] = (tl_vec2){tl_distance(threat, runner) < 2 ? aside : 0, -1};

    /* A blocker holds whoever it touches, for the rest of the play. */
    for (int blocker = 1; blocker < TL_ATTACKERS; blocker++) {
        tl_vec2 me = view->offence[blocker].position;
        directions[blocker] = tl_sub(tl_nearest_free_defender(view, me)->position, me);
    }
}

/* A direction for each defender. */
void tl_defend(const tl_view *view, tl_vec2 directions[TL_DEFENDERS]) {
    for (int defender = 0; defender < TL_DEFENDERS; defender++) {
        tl_vec2 to_runner = tl_sub(view->offence[0].position, view->defence[defender].position);
        /* Going across more than down gets a defender in front of the runner. */
        directions[defender] = (tl_vec2){2 * to_runner.x, to_runner.y};
    }
}

/* `touchline match ... --logs` shows what a team prints. */
void tl_on_point_lost(void) { printf("lost the round\n"); }
