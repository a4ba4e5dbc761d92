/* Sleeps for an hour each second, then prints both clocks and some entropy. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "touchline.h"

void tl_play(const tl_view *view, tl_command commands[4]) {
    (void)commands;
    if (view->tick % 60 != 30) return;
    sleep(3600);

    struct timespec monotonic;
    clock_gettime(CLOCK_MONOTONIC, &monotonic);
    unsigned entropy = 0;
    getentropy(&entropy, sizeof entropy);
    printf("%lld %.2f %u\n", (long long)time(NULL), (double)monotonic.tv_sec + (double)monotonic.tv_nsec / 1e9, entropy);
}
