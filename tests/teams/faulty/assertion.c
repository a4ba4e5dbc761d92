/* Fails an assertion on tick 4. */
#include <assert.h>

#include "touchline.h"

void tl_play(const tl_view *view, tl_command commands[4]) {
    (void)commands;
    assert(view->tick < 4);
}
