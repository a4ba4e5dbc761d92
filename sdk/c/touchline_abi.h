/* The component model's canonical ABI, for the SDK's own files. */
#ifndef TOUCHLINE_ABI_H
#define TOUCHLINE_ABI_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IMPORT(interface, name) __attribute__((import_module("touchline:api/" interface "@1.0.0"), import_name(name)))
#define TOOL(name) IMPORT(TL_TOOLS, name)
#define OPTIONAL __attribute__((weak))

typedef struct {
    const void *start;
    size_t length;
} list;

static inline list text(const char *string) { return string ? (list){string, strlen(string)} : (list){"", 0}; }

/* Before each return to the host, so that text with no newline is logged too, and on its own tick. */
static inline void finish_line(void) { fflush(stdout); }

/* As when a program exits, a file that was left open loses nothing. */
static inline void finish_files(void) { fflush(NULL); }

/* Moves up to `room` items out of a list that the host allocated, and says how many. */
static inline size_t take(list items, void *into, size_t room, size_t item_size) {
    size_t count = items.length < room ? items.length : room;
    memcpy(into, items.start, count * item_size);
    free((void *)items.start);
    return count;
}

#endif
