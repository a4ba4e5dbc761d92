#include "modules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common.h"

static char sdk_name[40];
static JSValue sdk;

/* Says that the module has each of an object's properties; or, when it is run, gives them their values. */
static int export_all(JSModuleDef *module, JSValueConst object, bool with_values) {
    JSPropertyEnum *keys;
    uint32_t count;
    JS_GetOwnPropertyNames(js, &keys, &count, object, JS_GPN_STRING_MASK);
    for (uint32_t i = 0; i < count; i++) {
        const char *key = JS_AtomToCString(js, keys[i].atom);
        if (with_values)
            JS_SetModuleExport(js, module, key, JS_GetProperty(js, object, keys[i].atom));
        else
            JS_AddModuleExport(js, module, key);
        JS_FreeCString(js, key);
    }
    JS_FreePropertyEnum(js, keys, count);
    return 0;
}

static int run_native(JSContext *context, JSModuleDef *module) {
    HELD object = JS_GetModulePrivateValue(context, module);
    return export_all(module, object, true);
}

static JSModuleDef *native(const char *path, JSValue object) {
    JSModuleDef *module = JS_NewCModule(js, path, run_native);
    JS_SetModulePrivateValue(js, module, object);
    export_all(module, object, false);
    return module;
}

static JSModuleDef *compile(const char *path, const char *source, size_t length) {
    const char *extension = strrchr(path, '.');
    if (extension && !strcmp(extension, ".json")) {
        size_t mark = strncmp(source, "\xEF\xBB\xBF", 3) ? 0 : 3;
        JSValue data = JS_ParseJSON(js, source + mark, length - mark, path), object = JS_NewObject(js);
        if (JS_IsException(data)) return NULL;
        JS_SetPropertyStr(js, object, "default", data);
        return native(path, object);
    }
    /* The context keeps a module alive. */
    HELD module = JS_Eval(js, source, length, path, JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY);
    return JS_IsException(module) ? NULL : JS_VALUE_GET_PTR(module);
}

static JSModuleDef *load(JSContext *context, const char *wanted, void *unused, JSValueConst attributes) {
    (void)unused, (void)attributes;
    if (!strcmp(wanted, sdk_name) || !strcmp(wanted, "touchline")) return native(wanted, JS_DupValue(js, sdk));
    if (!strncmp(wanted, "touchline/", 10)) {
        JS_ThrowReferenceError(context, "'%s' cannot be imported by a team that is built for '%s'", wanted, sdk_name);
        return NULL;
    }
    size_t length;
    char *source = read_file(wanted, &length);
    if (!source) {
        JS_ThrowReferenceError(context,
                               "there is no module '%s': a team can import \"%s\", and its own files by their whole "
                               "names, as in \"./shape.js\"",
                               wanted, sdk_name);
        return NULL;
    }
    JSModuleDef *module = compile(wanted, source, length);
    free(source);
    return module;
}

void modules_start(const char *game, JSValue exports) {
    snprintf(sdk_name, sizeof sdk_name, "touchline/%s", game);
    sdk = exports;
    JS_SetModuleLoaderFunc2(JS_GetRuntime(js), NULL, load, NULL, NULL);
}
