#include "lessons.h"

#include <math.h>
#include <stdio.h>

/* An average of at most this many tries follows the rest of the team as that gets better. */
static const int MEMORY = 4000;
/* How many columns better than it seems an action could be, before it has been tried. Each try lessens that. */
static const float DOUBT = 500;

int lessons::choose(int ball, const int area[9]) const {
    int best = KICK;
    float most = -HUGE_VALF;
    for (int action = 0; action <= KICK; action++) {
        if (action != KICK && area[action] != EMPTY && area[action] != BALL) continue;
        const record &known = records[ball][action];
        float hope = known.worth + DOUBT * (float)drand48() / (float)(known.tries + 1);
        if (hope > most) most = hope, best = action;
    }
    return best;
}

void lessons::learn(int ball, int action, float worth) {
    record &known = records[ball][action];
    if (known.tries < 1000 * MEMORY) known.tries++;
    known.worth += (worth - known.worth) / (float)(known.tries < MEMORY ? known.tries : MEMORY);
}

/* Before its first match there is no file, and it knows nothing. */
void lessons::load(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return;
    if (fread(records, sizeof records, 1, file) != 1) *this = lessons();
    fclose(file);
}

void lessons::save(const char *path) const {
    FILE *file = fopen(path, "wb");
    if (!file) return;
    fwrite(records, sizeof records, 1, file);
    fclose(file);
}
