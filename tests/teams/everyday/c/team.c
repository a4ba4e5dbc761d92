/* Lines that a student might write, run in the middle of a match. */
#define _DEFAULT_SOURCE /* NOLINT(*reserved-identifier) */
#include <complex.h>
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <wasm_simd128.h>

#include "lines.h"
#include "touchline.h"

static int by_size(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void files(void) {
    char text[40] = "";
    int goals = 0, entries = 0;
    FILE *table = fopen("data/table.csv", "r"), *notes = fopen("notes.bin", "w+b");
    LINE("reading", table && fgets(text, sizeof text, table) && fscanf(table, "%39[^,],%d", text, &goals) && goals == 3);
    LINE("size", !fseek(table, 0, SEEK_END) && ftell(table) == 20 && !fclose(table));
    LINE("writing", fputs("abcdef", notes) >= 0 && !fseek(notes, 2, SEEK_SET) && fgetc(notes) == 'c' && !fclose(notes));
    LINE("removing", !rename("notes.bin", "old.bin") && !remove("old.bin") && access("old.bin", F_OK));
    LINE("missing", !fopen("../absent", "r") && !fopen("/etc/passwd", "r") && errno == ENOENT);
    DIR *folder = opendir("data");
    for (struct dirent *entry; (entry = readdir(folder));) entries += entry->d_name[0] != '.';
    LINE("listing", entries == 1);
}

static void chance(void) {
    srand(42);
    int first = rand();
    srand(42);
    LINE("own_seed", rand() == first && first == 311430560);
    srand(time(NULL));
    LINE("other_generators", drand48() < 1 && random() >= 0 && arc4random_uniform(3) < 3);
}

void tl_play(const tl_view *view, tl_command commands[4]) {
    (void)commands;
    if (view->tick != 120) return;
    char text[60];
    int numbers[] = {3, 1, 2};
    volatile float grid[1000][1000];
    struct timeval now;
    time_t epoch = 0;

    grid[999][view->tick] = 1;
    LINE("large_local", grid[999][view->tick] == 1);
    LINE("flags", DEPTH == 4 && __STDC_VERSION__ == 201710L);
    LINE("simd", wasm_f32x4_extract_lane(wasm_f32x4_mul(wasm_f32x4_splat((float)view->tick), wasm_f32x4_splat(2)), 3) == 240);
    LINE("clocks", time(NULL) > 0 && clock() / CLOCKS_PER_SEC <= 2 && !gettimeofday(&now, NULL) && !usleep(1000));
    LINE("dates", strftime(text, sizeof text, "%Y", localtime(&epoch)) && !strcmp(text, "1970"));
    LINE("long_double", snprintf(text, sizeof text, "%.1Lf %" PRIu64, strtold("1.5", NULL), UINT64_MAX) == 24);
    qsort(numbers, 3, sizeof *numbers, by_size);
    LINE("sorting", numbers[0] == 1);
    LINE("text", toupper('a') == 'A' && !strcmp(strtok(strcpy(text, "a b"), " "), "a") && atof("2.5") == 2.5);
    LINE("maths", fabs(hypot(3, view->tick / 30.0) - 5) < 1e-9 && cabs(3 + 4 * I) == 5 && M_PI > 3);
    LINE("wide", ((__int128)view->tick << 70) / 120 >> 70 == 1);
    LINE("process", getpid() > 0 && !getenv("HOME") && setlocale(LC_ALL, "") && signal(SIGINT, SIG_IGN) != SIG_ERR);
    LINE("mapping", mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED);
    LINE("input", getchar() == EOF);
    LINE("fuel", tl_fuel_left() > 1000000);
    files();
    chance();
    cpp_lines();
}
