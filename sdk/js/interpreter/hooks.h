/* The hooks that are alike in every game. A game's file includes this after it has defined `load`. */
void tl_on_match_start(void) {
    load();
    program_tell("matchStart", JS_UNDEFINED);
}

void tl_on_point_start(void) { program_tell("pointStart", JS_UNDEFINED); }
void tl_on_point_won(void) { program_tell("pointWon", JS_UNDEFINED); }
void tl_on_point_lost(void) { program_tell("pointLost", JS_UNDEFINED); }
