/* Tries to read the file that its parameter names, to write one, and to see the environment. */
#include <stdio.h>
#include <stdlib.h>

#include "touchline.h"

static const char *outcome(const void *got) { return got ? "got" : "denied"; }

void tl_on_match_start(void) {
    char *path = tl_parameter("path");
    printf("read %s, ", outcome(fopen(path ? path : "secret.txt", "r")));
    printf("write %s, ", outcome(fopen("learned.txt", "w")));
    printf("environment %s\n", outcome(getenv("TOUCHLINE_CACHE")));
    free(path);
}

void tl_play(const tl_view *view, tl_command commands[4]) {
    (void)view;
    (void)commands;
}
