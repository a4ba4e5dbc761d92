/* All four get behind the ball and kick it west. It is written as teams for the original are. */
#include "players.h"

char *UN(team_name)() { return "ruck                "; }

/* For a ball in each cell beside the player: what to do, and what to do if that step is blocked. */
static const int beside_ball[9][2] = {
    /* NW */ {KICK, KICK}, /* N */ {NE, E},  /* NE */ {E, N},
    /* W  */ {KICK, KICK}, /*   */ {E, E},   /* E  */ {NE, SE},
    /* SW */ {KICK, KICK}, /* S */ {SE, E},  /* SE */ {E, S},
};

static int play(int area[9], int ball) {
    const int *choices = beside_ball[ball];
    if (area[ball] == EMPTY) return ball;
    if (area[ball] != BALL) return rand() % 9;
    return choices[0] == KICK || area[choices[0]] == EMPTY ? choices[0] : choices[1];
}

int UN(player1)(int area[9], int ball, int x, int y) { return play(area, ball); }
int UN(player2)(int area[9], int ball, int x, int y) { return play(area, ball); }
int UN(player3)(int area[9], int ball, int x, int y) { return play(area, ball); }
int UN(player4)(int area[9], int ball, int x, int y) { return play(area, ball); }
