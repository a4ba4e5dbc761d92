/* Written as the original's learning team is: C++ from before the standard, in a file that ends in .c. */
#include <stdio.h>

#include "tally.h"

static char *room;

char *UN(team_name)() { return "Pupil               "; }

void UN(initialize_game)() {
    FILE *file = fopen("./teams/pupil/learningset.dat", "r");
    double key;
    /* This much reaches past whatever memory there was before the file was opened. */
    room = new char[1 << 20];
    memset(room, 1, 1 << 20);
    while (file && fscanf(file, "%lf", &key) == 1) seen.add(key);
    fclose(file);
    fclose(fopen("./teams/pupil/never-written.dat", "r"));
    seen.count();
}

void UN(game_over)() {
    FILE *file = fopen("./teams/pupil/learningset.dat", "w");
    seen.add(room[rand() % 1000]);
    for (entry *one = seen.first; one; one = one->next) fprintf(file, "%f\n", one->key);
}

int UN(player1)(int area[9], int ball, int x, int y) { return area[W] == BALL ? KICK : ball; }
int UN(player2)(int area[9], int ball, int x, int y) { return UN(player1)(area, ball, x, y); }
int UN(player3)(int area[9], int ball, int x, int y) { return UN(player1)(area, ball, x, y); }
int UN(player4)(int area[9], int ball, int x, int y) { return UN(player1)(area, ball, x, y); }
