/* What the files of football share. */
#ifndef FOOTBALL_H
#define FOOTBALL_H

#include "touchline.h"
#include "values.h"

extern names STRATEGIES;
static inline JSValue strategy_name(tl_strategy strategy) {
    return strategy == TL_NO_STRATEGY ? JS_NULL : name(&STRATEGIES, (int)strategy - 1);
}

/* commands.c */
void define_commands(void);
extern tl_vec2 ball_in_view;
JSValue command_near(tl_vec2 ball, tl_command packed);
static inline JSValue command(tl_command packed) { return command_near(ball_in_view, packed); }
tl_command read_command(JSValueConst value);
tl_kick read_kick(JSValueConst value);

/* look_ahead.c */
JSValue flight(tl_flight of);
JSValue ball_path(void);
JSValue player_path(const tl_player *player);
JSValue kick_path(JSValueConst origin, JSValueConst kick);
JSValue look_ahead(JSValueConst origin, JSValueConst kicks);
JSValue evaluate_passes(const tl_player *me, JSValueConst kicks);
JSValue race(void);
JSValue snapshots(const tl_player *me);
JSValue advice_log(void);

/* view.c */
JSValue score(tl_score of);
JSValue view_of(const tl_view *view);

/* world.c */
JSValue world_of(tl_world world);

#endif
