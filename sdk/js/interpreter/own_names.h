/* The C SDKs of the games use the same names. Each is compiled after this, with GAME defined, so that they can be
 * linked into one interpreter. */
#define JOINED(game, name) game##_##name
#define NAMED(game, name) JOINED(game, name)
#define OWN(name) NAMED(GAME, name)

#define tl_ball_path OWN(ball_path)
#define tl_describe OWN(describe)
#define tl_draw_circle OWN(draw_circle)
#define tl_draw_line OWN(draw_line)
#define tl_draw_text OWN(draw_text)
#define tl_export_describe OWN(export_describe)
#define tl_export_notify OWN(export_notify)
#define tl_export_tick OWN(export_tick)
#define tl_host_ball_path OWN(host_ball_path)
#define tl_host_draw_circle OWN(host_draw_circle)
#define tl_host_draw_line OWN(host_draw_line)
#define tl_host_draw_text OWN(host_draw_text)
#define tl_on_match_end OWN(on_match_end)
#define tl_on_match_start OWN(on_match_start)
#define tl_on_point_lost OWN(on_point_lost)
#define tl_on_point_start OWN(on_point_start)
#define tl_on_point_won OWN(on_point_won)
#define tl_play OWN(play)
