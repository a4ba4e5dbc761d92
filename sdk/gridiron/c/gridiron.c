/* The `gridiron-team` interface in the component model's canonical ABI. The structs of touchline.h are laid
 * out as the contract has them, so they pass as they are. */
#include "touchline.h"
#include "touchline_notify.h"

_Static_assert(sizeof(tl_view) == 480 && sizeof(tl_plan) == 156, "the packed layouts of the contract");

TOOL("roll-out") void tl_host_roll_out(const tl_view *start, size_t size, const tl_plan *plan, size_t plan_size, list *end);

OPTIONAL tl_description tl_describe(void) { return (tl_description){.name = NULL}; }

EXPORT("describe") const void *tl_export_describe(void) {
    static list reply[2];
    tl_description team = tl_describe();
    reply[0] = text(team.name);
    reply[1] = text(team.author);
    return reply;
}

EXPORT("tick") const list *tl_export_tick(tl_view *packed, size_t length) {
    /* A team may keep its address, and read it in a hook. */
    static tl_view view;
    static tl_vec2 directions[TL_DEFENDERS];
    static const list reply = {directions, sizeof directions};
    (void)length;

    view = *packed;
    free(packed);
    memset(directions, 0, sizeof directions);
    (view.is_attacking ? tl_attack : tl_defend)(&view, directions);
    finish_line();
    return &reply;
}

/* NULL if all are passed over. The lowest number wins a tie. */
static const tl_player *nearest(const tl_player *players, int count, bool only_free, tl_vec2 to) {
    const tl_player *best = NULL;
    for (const tl_player *one = players; one < players + count; one++) {
        if (only_free && one->is_held) continue;
        if (!best || tl_distance(one->position, to) < tl_distance(best->position, to)) best = one;
    }
    return best;
}

const tl_player *tl_nearest_free_defender(const tl_view *view, tl_vec2 to) {
    const tl_player *unheld = nearest(view->defence, TL_DEFENDERS, true, to);
    return unheld ? unheld : nearest(view->defence, TL_DEFENDERS, false, to);
}

const tl_player *tl_nearest_blocker(const tl_view *view, tl_vec2 to) {
    return nearest(view->offence + 1, TL_ATTACKERS - 1, false, to);
}

tl_view tl_roll_out(const tl_view *view, const tl_plan *plan) {
    list packed;
    tl_view end;
    tl_host_roll_out(view, sizeof *view, plan, sizeof *plan, &packed);
    take(packed, &end, sizeof end, 1);
    return end;
}
