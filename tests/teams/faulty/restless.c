/* On every tick it naps, which opens and closes a handle, and then does the same busy work. */
#include <unistd.h>

#include "touchline.h"

void tl_play(const tl_view *view, tl_command commands[4]) {
    (void)view;
    (void)commands;
    usleep(1);
    for (volatile int turn = 0; turn < 20000; turn++) continue;
}
