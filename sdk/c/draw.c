/* Debug drawings, which are among each game's own tools. */
#include "touchline.h"
#include "touchline_abi.h"

TOOL("draw-line") void tl_host_draw_line(float x, float y, float end_x, float end_y, int colour);
TOOL("draw-circle") void tl_host_draw_circle(float x, float y, float radius, int colour);
TOOL("draw-text") void tl_host_draw_text(float x, float y, const char *text, size_t length, int colour);

void tl_draw_line(tl_vec2 start, tl_vec2 end, tl_colour colour) {
    tl_host_draw_line(start.x, start.y, end.x, end.y, (int)colour);
}

void tl_draw_circle(tl_vec2 centre, float radius, tl_colour colour) {
    tl_host_draw_circle(centre.x, centre.y, radius, (int)colour);
}

void tl_draw_text(tl_vec2 at, const char *text, tl_colour colour) {
    tl_host_draw_text(at.x, at.y, text, strlen(text), (int)colour);
}
