/* The class Vec2. Its methods take anything with an x and a y. */
#include "values.h"

#define SELF read_exact_point(self, "a vector")
#define OTHER(method) read_exact_point(given[0], "what " method " is given")

static double length_of(double x, double y) { return sqrt(x * x + y * y); }

/* `from`, moved `distance` in the direction of x and y, if they have one. */
static JSValue along(exact_point from, double x, double y, double distance) {
    double length = length_of(x, y);
    return length > 0 ? vec2(from.x + x / length * distance, from.y + y / length * distance) : vec2(from.x, from.y);
}

FUNCTION(construct) { return vec2(read_number(given[0], "x"), read_number(given[1], "y")); }

FUNCTION(from_angle) {
    double radians = read_number(given[0], "the angle");
    return vec2(cos(radians), sin(radians));
}

FUNCTION(add) {
    exact_point a = SELF, b = OTHER("add");
    return vec2(a.x + b.x, a.y + b.y);
}

FUNCTION(sub) {
    exact_point a = SELF, b = OTHER("sub");
    return vec2(a.x - b.x, a.y - b.y);
}

FUNCTION(scale) {
    exact_point a = SELF;
    double factor = read_number(given[0], "what scale is given");
    return vec2(a.x * factor, a.y * factor);
}

FUNCTION(dot) {
    exact_point a = SELF, b = OTHER("dot");
    return number(a.x * b.x + a.y * b.y);
}

FUNCTION(length) {
    exact_point a = SELF;
    return number(length_of(a.x, a.y));
}

FUNCTION(distance) {
    exact_point a = SELF, b = OTHER("distance");
    return number(length_of(a.x - b.x, a.y - b.y));
}

FUNCTION(angle) {
    exact_point a = SELF;
    return number(atan2(a.y, a.x));
}

FUNCTION(unit) {
    exact_point a = SELF;
    return along((exact_point){0, 0}, a.x, a.y, 1);
}

FUNCTION(toward) {
    exact_point a = SELF, b = OTHER("toward");
    return along(a, b.x - a.x, b.y - a.y, read_number(given[1], "the distance"));
}

static const JSCFunctionListEntry METHODS[] = {
    METHOD("add", add),     METHOD("sub", sub),       METHOD("scale", scale),
    METHOD("dot", dot),     METHOD("length", length), METHOD("distance", distance),
    METHOD("angle", angle), METHOD("unit", unit),     METHOD("toward", toward),
};
static const JSCFunctionListEntry STATICS[] = {METHOD("fromAngle", from_angle)};

kind VEC2 = {{"x", "y"}, WITH(METHODS)};

JSValue vec2(double x, double y) { return RECORD(VEC2, number(x), number(y)); }

JSValue define_vec2(void) {
    HELD sample = vec2(0, 0);
    HELD prototype = JS_GetPrototype(js, sample);
    JSValue class = JS_NewCFunction2(js, construct, "Vec2", 2, JS_CFUNC_constructor_or_func, 0);
    JS_SetConstructor(js, class, prototype);
    JS_SetPropertyFunctionList(js, class, STATICS, COUNT(STATICS));
    return class;
}
