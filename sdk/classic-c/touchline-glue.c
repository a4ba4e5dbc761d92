/* The `classic-team` interface in the component model's canonical ABI, for a team written against
 * players.h; and the parts of the C library that must follow the match. */
#undef fclose

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define EXPORT(name) __attribute__((export_name("touchline:api/classic-team@1.0.0#" name)))
#define OPTIONAL __attribute__((weak))

__attribute__((import_module("touchline:api/host@1.0.0"), import_name("random"))) uint64_t touchline_random(void);

typedef int player_function(int area[9], int ball_direction, int x, int y);
player_function EASTplayer1, EASTplayer2, EASTplayer3, EASTplayer4;

OPTIONAL char *EASTteam_name(void) { return ""; }
OPTIONAL void EASTinitialize_game(void) {}
OPTIONAL void EASTinitialize_point(void) {}
OPTIONAL void EASTwon_point(void) {}
OPTIONAL void EASTlost_point(void) {}
OPTIONAL void EASTgame_over(void) {}

static uint64_t chance;

/* Knuth's MMIX generator, whose high bits are sound. It spares a call to the host for each number. */
static uint64_t next_bits(int bits) {
    chance = chance * 6364136223846793005U + 1442695040888963407U;
    return chance >> (64 - bits);
}

OPTIONAL int rand(void) { return (int)next_bits(31); }
OPTIONAL long random(void) { return (long)next_bits(31); }
OPTIONAL long lrand48(void) { return (long)next_bits(31); }
OPTIONAL double drand48(void) { return (double)next_bits(48) / 281474976710656.0; }

/* Teams seed from the clock, which here always starts at 0: every match would get the same numbers. */
OPTIONAL void srand(unsigned seed) { (void)seed; }
OPTIONAL void srandom(unsigned seed) { (void)seed; }
OPTIONAL void srand48(long seed) { (void)seed; }

/* What a team's `fclose` is. Old code closes a file that it failed to open, which its own library let pass. */
int touchline_fclose(FILE *file) { return file ? fclose(file) : EOF; }

/* These two leave the library's `time` and `clock` alone, since a team may have variables so named. */
long long touchline_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec;
}

/* What `result` points to is often a long, which is half the size of a time_t here. */
long long touchline_time(long *result) {
    long long now = touchline_clock() / CLOCKS_PER_SEC;
    if (result) *result = (long)now;
    return now;
}

/* The host puts lists where this says, and WASI's adapter its own state. Without it the adapter takes pages that the
 * library's `malloc` later hands out again. */
__attribute__((export_name("cabi_realloc"))) void *touchline_reallocate(void *old, size_t had, size_t alignment,
                                                                        size_t size) {
    (void)alignment;
    return realloc(had ? old : NULL, size + 1);
}

EXPORT("describe") const void *touchline_describe(void) {
    static struct {
        const char *start;
        size_t length;
    } name_and_author[2];
    name_and_author[0].start = EASTteam_name();
    name_and_author[0].length = name_and_author[0].start ? strlen(name_and_author[0].start) : 0;
    return name_and_author;
}

EXPORT("notify") void touchline_notify(int event) {
    enum { MATCH_START, POINT_START, POINT_WON, POINT_LOST, MATCH_END };
    switch (event) {
    case MATCH_START:
        chance = touchline_random();
        EASTinitialize_game();
        break;
    case POINT_START: EASTinitialize_point(); break;
    case POINT_WON: EASTwon_point(); break;
    case POINT_LOST: EASTlost_point(); break;
    case MATCH_END:
        EASTgame_over();
        /* As when the original exited, a file that was left open loses nothing. */
        fflush(NULL);
        break;
    }
    /* For a last line with no newline. A turn is too brief to do this on each. */
    fflush(stdout);
}

EXPORT("turn") int touchline_turn(int player, uint32_t marks, int ball_direction, int x, int y) {
    int area[9];
    int heading;
    for (heading = 0; heading < 9; heading++) area[heading] = (int)(marks >> (3 * heading) & 7);
    switch (player) {
    case 0: return EASTplayer1(area, ball_direction, x, y);
    case 1: return EASTplayer2(area, ball_direction, x, y);
    case 2: return EASTplayer3(area, ball_direction, x, y);
    default: return EASTplayer4(area, ball_direction, x, y);
    }
}
