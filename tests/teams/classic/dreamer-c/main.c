/* The twin of dreamer.rs. */
#include <stdio.h>

#include "players.h"
#include "touchline-world.h"

static int play(int player, int area[9], int ball_direction, int x, int y) {
    tl_world world = tl_copy_world(player, area, ball_direction, x, y), later;
    tl_plan plan = {200, 24, 1 << 7, {0}};
    plan.actions[7] = N;
    world.them[3].x = 20, world.them[3].y = 11;
    later = tl_roll_out(&world, &plan);
    printf("%d %d %d %d %d %d %d %d\n", world.ball.x, later.goal, later.next, later.ball.x, later.ball.y,
           later.us[player].x, later.them[3].x, later.them[3].y);
    fflush(stdout);
    return ball_direction;
}

int UN(player1)(int area[9], int ball, int x, int y) { return play(0, area, ball, x, y); }
int UN(player2)(int area[9], int ball, int x, int y) { return play(1, area, ball, x, y); }
int UN(player3)(int area[9], int ball, int x, int y) { return play(2, area, ball, x, y); }
int UN(player4)(int area[9], int ball, int x, int y) { return play(3, area, ball, x, y); }
