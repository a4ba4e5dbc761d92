/* The `duel-team` and `duel-tools` interfaces in the component model's canonical ABI. The structs of
 * touchline.h are laid out as the contract has them, so they pass as they are. */
#include "touchline.h"
#include "touchline_notify.h"

_Static_assert(sizeof(tl_view) == 128 && sizeof(tl_command) == 16 && sizeof(tl_plan) == 44, "the packed layouts");
_Static_assert(sizeof(tl_moment) == 20 && sizeof(tl_outlook) == 84, "the canonical ABI");

TOOL("ball-path") void tl_host_ball_path(uint32_t ticks, list *moments);
TOOL("forecast") void tl_host_forecast(tl_outlook *outlook);
TOOL("ball-path-from") void tl_host_ball_path_from(const tl_view *view, size_t size, uint32_t ticks, list *moments);
TOOL("forecast-from") void tl_host_forecast_from(const tl_view *view, size_t size, tl_outlook *outlook);
TOOL("roll-out") void tl_host_roll_out(const tl_view *start, size_t size, const tl_plan *plan, size_t plan_size, list *end);

OPTIONAL tl_description tl_describe(void) { return (tl_description){.name = NULL}; }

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

EXPORT("tick") const list *tl_export_tick(tl_view *packed, size_t length) {
    /* A team may keep its address, and read it in a hook. */
    static tl_view view;
    static tl_command command;
    static const list reply = {&command, sizeof command};
    (void)length;

    view = *packed;
    free(packed);
    command = tl_play(&view);
    finish_line();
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

tl_outlook tl_forecast_from(const tl_view *view) {
    tl_outlook outlook;
    tl_host_forecast_from(view, sizeof *view, &outlook);
    return outlook;
}

size_t tl_ball_path_from(const tl_view *view, tl_moment *moments, size_t room) {
    list path;
    tl_host_ball_path_from(view, sizeof *view, room ? room - 1 : 0, &path);
    return take(path, moments, room, sizeof *moments);
}

tl_view tl_roll_out(const tl_view *view, const tl_plan *plan) {
    list packed;
    tl_view end;
    tl_host_roll_out(view, sizeof *view, plan, sizeof *plan, &packed);
    take(packed, &end, sizeof end, 1);
    return end;
}
