/* What each action has been worth, with the ball in each of the cells beside a player. */
#ifndef LESSONS_H
#define LESSONS_H

#include "players.h"

class lessons {
  public:
    /* Of the actions that are possible, one that may well be the best. */
    int choose(int ball, const int area[9]) const;
    void learn(int ball, int action, float worth);

    void load(const char *path);
    void save(const char *path) const;

  private:
    struct record {
        float worth;
        int tries;
    } records[9][KICK + 1];
};

#endif
