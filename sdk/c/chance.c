/* The C library's random numbers, made to follow the match's seed. A team may define its own instead. */
#include <stdbool.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

#include "touchline_abi.h"

static uint64_t state;
static bool is_seeded;

/* Knuth's MMIX generator, as the library's own `rand` is. */
static uint64_t next_bits(int bits) {
    if (!is_seeded) is_seeded = getentropy(&state, sizeof state) == 0;
    state = state * 6364136223846793005U + 1;
    return state >> (64 - bits);
}

/* The clock starts at 0 in every match, so a seed that was read from it would give each the same numbers. */
static void seed_with(unsigned seed) {
    is_seeded = seed != (unsigned)time(NULL);
    state = seed - 1;
}

OPTIONAL int rand(void) { return (int)next_bits(31); }
OPTIONAL long random(void) { return (long)next_bits(31); }
OPTIONAL long lrand48(void) { return (long)next_bits(31); }
OPTIONAL double drand48(void) { return (double)next_bits(48) / 281474976710656.0; }

OPTIONAL void srand(unsigned seed) { seed_with(seed); }
OPTIONAL void srandom(unsigned seed) { seed_with(seed); }
OPTIONAL void srand48(long seed) { seed_with((unsigned)seed); }
