/* A team defines, each through UN():
 *
 *   int player1(int area[9], int ball_direction, int x, int y), and so on up to player4
 *   char *team_name()
 *   void initialize_game(), game_over(), initialize_point(), won_point() and lost_point()
 *
 * `touchline build` always uses its own copy of this header and of soccer.h. */
#ifndef TOUCHLINE_PLAYERS_H
#define TOUCHLINE_PLAYERS_H

#include <stdlib.h>
#include <string.h>

#include "soccer.h"

#define EAST_TEAM 1
#define TEAMMATE EAST_PLAYER
#define OPPONENT WEST_PLAYER

/* The original linked both teams into one program, and kept their names apart with a prefix. */
#define UN(name) EAST##name
#define unique_name(name) EAST##name

/* Old code calls these undeclared, which takes them to return an int; WebAssembly would trap on the
 * mismatch. As macros they leave the names free for a team's variables. */
#ifndef __cplusplus
long long touchline_time();
long long touchline_clock();
#define time(result) touchline_time(result)
#define clock(nothing) touchline_clock(nothing)
#endif

#endif
