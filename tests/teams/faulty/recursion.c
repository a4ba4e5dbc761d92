/* Recurses without end on tick 3. */
#include "touchline.h"

static int deeper(int depth);
/* Through a pointer, so that the compiler cannot turn it into a loop. */
static int (*volatile again)(int) = deeper;

static int deeper(int depth) { return again(depth + 1) ^ depth; }

void tl_play(const tl_view *view, tl_command commands[4]) {
    if (view->tick == 3) commands[0].effort = (float)again(0);
}
