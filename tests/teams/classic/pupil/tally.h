#include "players.h"

struct entry {
    double key;
    entry *next;
};

/* Its constructor runs before the match does. */
class tally {
  public:
    tally();
    int add(double key);
    int count();
    entry *first;
};

extern tally seen;
