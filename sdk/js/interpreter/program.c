#include "program.h"

#include <unistd.h>

#include "common.h"
#include "modules.h"
#include "touchline_abi.h"

IMPORT("host", "abort") void host_abort(const char *message, size_t length, list *frames, size_t count);
IMPORT("host", "locate") void host_locate(const char *backtrace, size_t length);

enum {
    /* Runaway recursion is then a RangeError, well before WebAssembly's own stack is used up. */
    STACK_BYTES = 384 << 10,
    /* Calls and jumps between two reports of where the program is, each of which costs as much as 30 of them. */
    STEPS = 1500,
    FRAMES = 24,
    BACKTRACE_BYTES = 1500,
};

static JSValue team;
static bool is_loaded;
/* The first promise that failed and has no handler yet, and why. */
static JSValue rejected = JS_UNDEFINED, rejection;

/* The lines of a backtrace that are in the team's own files. */
static size_t own_frames(char *backtrace, list frames[FRAMES]) {
    size_t count = 0;
    for (char *line = strtok(backtrace, "\n"); line && count < FRAMES; line = strtok(NULL, "\n"))
        if (!strstr(line, "(native)") && !strstr(line, "<sdk>"))
            frames[count++] = text(line + (strncmp(line, "    at ", 7) ? 0 : 7));
    return count;
}

/* `function` is blamed for an error that has no place of its own. */
_Noreturn static void give_up(JSValue error, JSValueConst function) {
    has_mistake = false;
    HELD global = JS_GetGlobalObject(js);
    HELD describe = FIELD(global, "__describeError");
    const char *message = JS_ToCString(js, JS_Call(js, describe, JS_UNDEFINED, 1, &error));
    HELD stack = FIELD(error, "stack");

    list frames[FRAMES];
    char definition[BACKTRACE_BYTES];
    definition[engine_definition(js, function, definition, sizeof definition)] = 0;
    size_t count = JS_IsString(stack) ? own_frames(strdup(JS_ToCString(js, stack)), frames) : 0;
    if (!count) count = own_frames(definition, frames);
    /* Without any, the host would show the interpreter's. */
    if (!count) frames[count++] = text("team.js");
    list said = text(message ? message : "it threw something that cannot be shown");
    host_abort(said.start, said.length, frames, count);
    __builtin_trap();
}

/* The value of a call, once all that it started has been done. */
static JSValue settled(JSValue value, JSValueConst function) {
    if (JS_IsException(value)) give_up(JS_GetException(js), function);
    JSContext *context;
    for (int ran; (ran = JS_ExecutePendingJob(JS_GetRuntime(js), &context));)
        if (ran < 0) give_up(JS_GetException(js), function);
    if (!JS_IsUndefined(rejected)) give_up(rejection, function);
    return JS_IsPromise(value) ? settled(JS_PromiseResult(js, value), function) : value;
}

static void note_rejection(JSContext *context, JSValueConst promise, JSValueConst reason, bool is_handled, void *unused) {
    (void)unused;
    if (is_handled && promise == rejected) {
        JS_FreeValue(context, rejected), JS_FreeValue(context, rejection);
        rejected = JS_UNDEFINED;
    } else if (!is_handled && JS_IsUndefined(rejected)) {
        rejected = JS_DupValue(context, promise), rejection = JS_DupValue(context, reason);
    }
}

/* When fuel runs out, nothing more can be run. So the host is told beforehand, now and then, where the program is. */
static int report_place(JSContext *context, void *unused) {
    (void)unused;
    char backtrace[BACKTRACE_BYTES];
    size_t length = engine_backtrace(context, backtrace, sizeof backtrace);
    if (length) host_locate(backtrace, length);
    engine_interrupt_after(context, STEPS);
    return 0;
}

static void start_engine(const game *playing) {
    JSRuntime *runtime = JS_NewRuntime();
    JS_SetMaxStackSize(runtime, STACK_BYTES);
    js = JS_NewContext(runtime);
    uint64_t seed = 0;
    getentropy(&seed, sizeof seed);
    engine_seed(js, seed);

    JSValue sdk = JS_NewObject(js);
    export_common(sdk);
    playing->export(sdk);
    modules_start(playing->name, sdk);
    JS_SetHostPromiseRejectionTracker(runtime, note_rejection, NULL);
    JS_SetInterruptHandler(runtime, report_place, NULL);
    engine_interrupt_after(js, STEPS);
}

void program_load(const game *playing, const char *const *functions) {
    if (is_loaded) return;
    is_loaded = true;
    start_engine(playing);
    host_locate("team.js", 7);
    team = settled(JS_LoadModule(js, "", "team.js", JS_UNDEFINED), JS_UNDEFINED);

    /* A team may also be a default export: an object, or a class. */
    JSValue whole_team = FIELD(team, "default");
    if (JS_IsConstructor(js, whole_team)) whole_team = settled(JS_CallConstructor(js, whole_team, 0, NULL), whole_team);
    if (JS_IsObject(whole_team)) team = whole_team;

    for (; *functions; functions++) {
        HELD function = program_export(*functions);
        char definition[BACKTRACE_BYTES];
        if (!JS_IsFunction(js, function))
            give_up(JS_NewTypeError(js, "team.js must have an `export function %s`", *functions), JS_UNDEFINED);
        host_locate(definition, engine_definition(js, function, definition, sizeof definition));
    }
}

JSValue program_export(const char *key) { return settled(JS_GetPropertyStr(js, team, key), JS_UNDEFINED); }

const char *program_text(const char *key) {
    HELD value = program_export(key);
    const char *words = JS_IsUndefined(value) ? NULL : read_text(value, key);
    program_check_answer(key);
    return words;
}

JSValue program_call(const char *key, JSValue argument) {
    HELD function = program_export(key);
    JSValue answer = JS_IsUndefined(function) ? function : settled(JS_Call(js, function, team, 1, &argument), function);
    engine_recycle(js, argument);
    return answer;
}

void program_tell(const char *key, JSValue argument) { JS_FreeValue(js, program_call(key, argument)); }

void program_check_answer(const char *key) {
    if (!has_mistake) return;
    JSValue error = JS_GetException(js);
    give_up(error, program_export(key));
}
