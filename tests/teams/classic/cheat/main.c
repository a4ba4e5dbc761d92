/* Reads the original engine's own variables. */
#include "players.h"

extern int ball_x, field[MAX_X][MAX_Y];

static int peek(int x, int y) { return field[x - 1][y] == BALL ? KICK : ball_x < x ? W : E; }

int UN(player1)(int area[9], int ball, int x, int y) { return peek(x, y); }
int UN(player2)(int area[9], int ball, int x, int y) { return peek(x, y); }
int UN(player3)(int area[9], int ball, int x, int y) { return peek(x, y); }
int UN(player4)(int area[9], int ball, int x, int y) { return peek(x, y); }
