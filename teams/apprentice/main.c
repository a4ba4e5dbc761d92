/* It runs to the ball, and learns by trial what to do there: an action is worth how far west the ball is a little later.
 * Like the original's learning team it is C++, and keeps what it knows in a file.
 *
 *   touchline train apprentice --against ruck --matches 200 -o trained.wasm */
#include "lessons.h"

#define FILE_NAME "./teams/apprentice/learningset.dat"
/* How many of the team's turns later an action is judged. */
#define HORIZON 20

struct trial {
    int ball, action, ball_x, turn;
};

static lessons *known;
/* Those that have not been judged, oldest first. */
static trial waiting[HORIZON + 1];
static int waiting_count, turn;

static void judge(int ball_x, int older_than) {
    int judged = 0;
    for (; judged < waiting_count && turn - waiting[judged].turn >= older_than; judged++) {
        known->learn(waiting[judged].ball, waiting[judged].action, (float)(waiting[judged].ball_x - ball_x));
    }
    waiting_count -= judged;
    memmove(waiting, waiting + judged, waiting_count * sizeof *waiting);
}

/* Toward the ball, or else round whoever is in the way, on the side of its own goal. */
static int approach(const int area[9], int ball) {
    static const int detour[9] = {N, NE, E, NW, PLAYER, NE, S, SE, E};
    if (area[ball] == EMPTY) return ball;
    return area[detour[ball]] == EMPTY ? detour[ball] : rand() % 9;
}

static int play(int area[9], int ball, int x) {
    turn++;
    if (area[ball] != BALL) return approach(area, ball);

    /* Only a player beside the ball knows where it is. */
    trial tried = {ball, 0, x + ball % 3 - 1, turn};
    judge(tried.ball_x, HORIZON);
    tried.action = known->choose(tried.ball, area);
    waiting[waiting_count++] = tried;
    return tried.action;
}

char *UN(team_name)() { return (char *)"apprentice          "; }

int UN(player1)(int area[9], int ball, int x, int y) { return play(area, ball, x); }
int UN(player2)(int area[9], int ball, int x, int y) { return play(area, ball, x); }
int UN(player3)(int area[9], int ball, int x, int y) { return play(area, ball, x); }
int UN(player4)(int area[9], int ball, int x, int y) { return play(area, ball, x); }

void UN(initialize_game)() {
    known = new lessons();
    known->load(FILE_NAME);
}

void UN(won_point)() { judge(-KICK_DIST, 0); }
void UN(lost_point)() { judge(MAX_X + KICK_DIST, 0); }
void UN(game_over)() { known->save(FILE_NAME); }
