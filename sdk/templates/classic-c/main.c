/* A team for the classic game. It always attacks westward, toward x = 0; players.h and soccer.h
 * have the names that it can use. */
#include "players.h"

char *UN(team_name)() { return "new-team"; }

/* `area` holds the nine cells around the player, and `ball` is the heading nearest to the ball. */
static int play(int area[9], int ball) {
    /* A kick sends the ball the way that the player faces it. */
    if (area[W] == BALL || area[NW] == BALL || area[SW] == BALL) return KICK;

    /* Beside the ball or in front of it, get round to its east. */
    if (area[N] == BALL) return area[NE] == EMPTY ? NE : E;
    if (area[S] == BALL) return area[SE] == EMPTY ? SE : E;
    if (area[NE] == BALL || area[SE] == BALL) return E;
    if (area[E] == BALL) return rand() % 2 ? NE : SE;

    return area[ball] == EMPTY ? ball : rand() % 9;
}

/* The players take turns. Globals keep their values through a match. */
int UN(player1)(int area[9], int ball, int x, int y) { return play(area, ball); }
int UN(player2)(int area[9], int ball, int x, int y) { return play(area, ball); }
int UN(player3)(int area[9], int ball, int x, int y) { return play(area, ball); }
int UN(player4)(int area[9], int ball, int x, int y) { return play(area, ball); }

void UN(initialize_game)() {}
void UN(game_over)() {}
void UN(initialize_point)() {}
void UN(won_point)() {}
void UN(lost_point)() {}
