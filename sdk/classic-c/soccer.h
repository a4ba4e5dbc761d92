/* The names that ASCII Soccer teams are written with. Every team is written as East: it attacks
 * toward x = 0, and the host turns the field about for the one that plays West. */
#ifndef TOUCHLINE_SOCCER_H
#define TOUCHLINE_SOCCER_H

/* Moves, headings to the ball, and indexes of the area around a player. */
#define NW 0
#define N 1
#define NE 2
#define W 3
#define PLAYER 4
#define E 5
#define SW 6
#define S 7
#define SE 8

#define KICK 9
#define DO_NOTHING 10
#define BIGGEST_ACTION 10

/* What a cell of the area holds. */
#define EMPTY 0
#define GOAL 1
#define BALL 2
#define BOUNDARY 3
#define WEST_PLAYER 6
#define EAST_PLAYER 7
#define BIGGEST_SIT 7

#define MAX_X 79
#define MAX_Y 23
#define KICK_DIST 10
#define STARTING_OFFSET 7
#define TIME_LIMIT 20
#define TIME_OUT 3000

#define PI 3.1415927
#define SQR2 1.4142136

#endif
