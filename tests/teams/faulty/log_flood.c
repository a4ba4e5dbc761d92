/* Prints 20 KB on every tick. */
#include <stdio.h>

#include "touchline.h"

void tl_play(const tl_view *view, tl_command commands[4]) {
    (void)commands;
    printf("%20000u\n", view->tick);
}
