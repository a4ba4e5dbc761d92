/* What old teams do that new compilers dislike, with the help of the files beside this one. */
#include "players.h"

int shared; /* common.c defines it too */
int y1, clock;
extern int best_of();

char *UN(team_name()) { return "Quirks              "; }

UN(initialize_game)() {
    long now;
    srand(time(&now) + getpid());
    UN(remember)(41, "an argument too many");
    printf("shared %d, root %.0f, best %d, ", shared, sqrt(49.0), best_of(3, 9, 5));
    printf("file %s, %s\n", fopen("learned.dat", "w") ? "opened" : "refused", TEAMMATE == 7 ? "east" : "west");
    printf("rand %d\n", rand() / 256);
    return;
}

UN(player1)(area, ball) int area[], ball; { return area[W] == BALL ? KICK : ball; }
UN(player2)() { return 1000; }
UN(player3)() { return -1; }
UN(player4)(area, ball, x, y) int *area; { return y1 + clock + E; }
