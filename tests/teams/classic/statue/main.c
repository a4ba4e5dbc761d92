/* Never moves, and counts its turns in a global. */
#include <stdio.h>

#include "players.h"

int turns;

static int stand(void) {
    turns++;
    return DO_NOTHING;
}

int UN(player1)(int area[9], int ball, int x, int y) { return stand(); }
int UN(player2)(int area[9], int ball, int x, int y) { return stand(); }
int UN(player3)(int area[9], int ball, int x, int y) { return stand(); }
int UN(player4)(int area[9], int ball, int x, int y) { return PLAYER; }

void UN(game_over)() { printf("%d turns\n", turns); }
