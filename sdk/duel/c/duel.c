/* The `duel-team` and `duel-tools` interfaces in the component model's canonical ABI. The structs of
 * touchline.h are laid out as the contract has them, so they pass as they are. */
#include <stdio.h>

#include "touchline.h"
#include "touchline_abi.h"

#define EXPORT(name) __attribute__((export_name("touchline:api/duel-team@1.0.0#" name)))

_Static_assert(sizeof(tl_view) == 128 && sizeof(tl_command) == 16, "the packed layouts of the contract");
_Static_assert(sizeof(tl_moment) == 20 && sizeof(tl_outlook) == 84, "the canonical ABI");

TOOL("ball-path") void tl_host_ball_path(uint32_t ticks, list *moments);
TOOL("forecast") void tl_host_forecast(tl_outlook *outlook);

OPTIONAL tl_description tl_describe(void) { return (tl_description){.name = NULL}; }
OPTIONAL void tl_on_match_start(void) {}
OPTIONAL void tl_on_point_start(void) {}
OPTIONAL void tl_on_point_won(void) {}
OPTIONAL void tl_on_point_lost(void) {}
OPTIONAL void tl_on_match_end(void) {}

EXPORT("describe") const void *tl_export_describe(void) {
    static uint8_t modes[3];
    static list reply[3];
    tl_description team = tl_describe();
    size_t count = 0;
    for (int mode = TL_FOOTBALL; mode <= TL_BASKET; mode++)
        if (team.modes[mode]) modes[count++] = (uint8_t)mode;
    reply[0] = text(team.name);
    reply[1] = text(team.author);
    reply[2] = (list){modes, count};
    return reply;
}

EXPORT("notify") void tl_export_notify(int event) {
    enum { MATCH_START, POINT_START, POINT_WON, POINT_LOST, MATCH_END };
    switch (event) {
    case MATCH_START:
        setvbuf(stdout, NULL, _IOLBF, 0);
        tl_on_match_start();
        break;
    case POINT_START: tl_on_point_start(); break;
    case POINT_WON: tl_on_point_won(); break;
    case POINT_LOST: tl_on_point_lost(); break;
    case MATCH_END: tl_on_match_end(); break;
    }
}

EXPORT("tick") const list *tl_export_tick(tl_view *packed, size_t length) {
    /* A team may keep its address, and read it in a hook. */
    static tl_view view;
    static tl_command command;
    static const list reply = {&command, sizeof command};
    (void)length;

    view = *packed;
    free(packed);
    command = tl_play(&view);
    return &reply;
}

tl_outlook tl_forecast(void) {
    tl_outlook outlook;
    tl_host_forecast(&outlook);
    return outlook;
}

size_t tl_ball_path(tl_moment *moments, size_t room) {
    list path;
    tl_host_ball_path(room ? room - 1 : 0, &path);
    return take(path, moments, room, sizeof *moments);
}
