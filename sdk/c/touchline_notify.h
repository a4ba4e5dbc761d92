/* The export `notify` of a game that has no events of its own. One file of its SDK includes this. */
#ifndef TOUCHLINE_NOTIFY_H
#define TOUCHLINE_NOTIFY_H

#include "touchline_abi.h"

#define EXPORT(name) __attribute__((export_name("touchline:api/" TL_TEAM "@1.0.0#" name)))

#ifndef TL_HAS_HOOKS
OPTIONAL void tl_on_match_start(void) {}
OPTIONAL void tl_on_point_start(void) {}
OPTIONAL void tl_on_point_won(void) {}
OPTIONAL void tl_on_point_lost(void) {}
OPTIONAL void tl_on_match_end(void) {}
#endif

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
    case MATCH_END:
        tl_on_match_end();
        finish_files();
        break;
    }
    finish_line();
}

#endif
