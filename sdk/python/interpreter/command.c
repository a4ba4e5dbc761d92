/* The module `touchline_command`: football's commands, which in Python itself would cost a third of a simple team's
 * fuel. touchline_command.pyi describes it. An error is left set, and checked for at the end of each function. */
#include <stdint.h>

#include "python_abi.h"

#define UNUSED __attribute__((unused))

enum { LEAVE_BALL, KICK, LIFT, STOP };
enum { X, Y, DIRECTION, POWER, IS_LIFT, VALUE, NAMES };

/* As in pitch.py. */
static const double KICK_RANGE = 211;

typedef struct {
    double x, y;
} point;

/* As the contract has it. */
typedef struct {
    float run_x, run_y, effort, aim_x, aim_y, power;
    uint8_t action, strategy, unused[2];
} packed;

typedef struct {
    PyObject base;
    packed is;
    /* For aiming at a point. */
    float ball_x, ball_y;
} command;

static PyObject *commands, *names[NAMES];

static PyObject *attribute(PyObject *object, int name) {
    return object ? PyObject_GetAttr(object, names[name]) : NULL;
}

/* It takes over the number, which is NULL after an error. */
static double take_number(PyObject *number) {
    double value = number ? PyFloat_AsDouble(number) : 0;
    Py_DecRef(number);
    return value;
}

static point point_of(PyObject *vector) {
    double x = take_number(attribute(vector, X));
    return (point){x, PyErr_Occurred() ? 0 : take_number(attribute(vector, Y))};
}

static PyObject *made(packed is, float ball_x, float ball_y) {
    command *one = PyErr_Occurred() ? NULL : (command *)PyType_GenericAlloc(commands, 0);
    if (one) one->is = is, one->ball_x = ball_x, one->ball_y = ball_y;
    return (PyObject *)one;
}

static PyObject *playing(const command *self, point aim, double power, uint8_t action) {
    packed is = self->is;
    is.aim_x = (float)aim.x, is.aim_y = (float)aim.y, is.power = (float)power, is.action = action;
    return made(is, self->ball_x, self->ball_y);
}

static PyObject *coded(const command *self, uint8_t action, uint8_t strategy) {
    packed is = self->is;
    is.action = action, is.strategy = strategy;
    return made(is, self->ball_x, self->ball_y);
}

/* A method of one argument, which may be given by name. */
#define METHOD(name)                                                                                     \
    static PyObject *name##_body(const command *self, PyObject *given);                                  \
    static PyObject *name(command *self, PyObject **all, ptrdiff_t count, PyObject *keywords) {          \
        if (count + (keywords ? PyTuple_Size(keywords) : 0) == 1) return name##_body(self, all[0]);      \
        return PyErr_Format(PyExc_TypeError, #name "() takes exactly one argument");                     \
    }                                                                                                    \
    static PyObject *name##_body(const command *self, PyObject *given)

static point from_ball(const command *self, PyObject *target) {
    point to = point_of(target);
    return (point){to.x - self->ball_x, to.y - self->ball_y};
}

METHOD(kick_at) { return playing(self, from_ball(self, given), 1, KICK); }
METHOD(lift_at) { return playing(self, from_ball(self, given), 1, LIFT); }

METHOD(pass_to) {
    point aim = from_ball(self, given);
    return playing(self, aim, (__builtin_sqrt(aim.x * aim.x + aim.y * aim.y) + 30) / KICK_RANGE, KICK);
}

METHOD(kick) {
    PyObject *direction = attribute(given, DIRECTION);
    point aim = point_of(direction);
    Py_DecRef(direction);
    double power = PyErr_Occurred() ? 0 : take_number(attribute(given, POWER));
    PyObject *lift = PyErr_Occurred() ? NULL : attribute(given, IS_LIFT);
    uint8_t action = lift && PyObject_IsTrue(lift) > 0 ? LIFT : KICK;
    Py_DecRef(lift);
    return playing(self, aim, power, action);
}

METHOD(reporting) { return coded(self, self->is.action, (uint8_t)(take_number(attribute(given, VALUE)) + 1)); }

static PyObject *stop(command *self, UNUSED PyObject *none) { return coded(self, STOP, self->is.strategy); }
static PyObject *leave_ball(command *self, UNUSED PyObject *none) { return coded(self, LEAVE_BALL, self->is.strategy); }

static PyObject *mirrored(command *self, UNUSED PyObject *none) {
    packed is = self->is;
    is.run_x = -is.run_x, is.run_y = -is.run_y, is.aim_x = -is.aim_x, is.aim_y = -is.aim_y;
    return made(is, -self->ball_x, -self->ball_y);
}

/* No command ever changes, so it can stand for its own copy. */
static PyObject *itself(command *self, UNUSED PyObject *memo) {
    self->base.references++;
    return &self->base;
}

static PyObject *as_bytes(command *self, UNUSED PyObject *none) {
    return PyBytes_FromStringAndSize((char *)&self->is, sizeof self->is);
}

/* Only the SDK calls the module's functions, and with the right number of arguments. */
static PyObject *run_to(UNUSED PyObject *module, PyObject **given, UNUSED ptrdiff_t count) {
    point ball = point_of(given[0]), from = point_of(given[1]), to = point_of(given[2]);
    double x = to.x - from.x, y = to.y - from.y, across = __builtin_fabs(x), down = __builtin_fabs(y);
    /* The host holds an effort to 1. */
    packed is = {.run_x = (float)x, .run_y = (float)y, .effort = (float)((across > down ? across : down) / 16)};
    return made(is, (float)ball.x, (float)ball.y);
}

static PyObject *from_parts(UNUSED PyObject *module, PyObject **given, UNUSED ptrdiff_t count) {
    point ball = point_of(given[0]);
    float parts[6];
    for (int i = 0; i < 6; i++) parts[i] = PyErr_Occurred() ? 0 : (float)PyFloat_AsDouble(given[i + 1]);
    long codes = PyErr_Occurred() ? 0 : PyLong_AsLong(given[7]);
    packed is = {parts[0], parts[1], parts[2], parts[3], parts[4], parts[5], (uint8_t)codes, (uint8_t)(codes >> 8), {0}};
    return made(is, (float)ball.x, (float)ball.y);
}

/* No bytes at all, unless the list is of four commands. */
static PyObject *reply(UNUSED PyObject *module, PyObject *list) {
    packed four[4];
    ptrdiff_t count = 0;
    for (PyObject *one; PyList_Size(list) == 4 && count < 4 && (one = PyList_GetItem(list, count))->type == commands;)
        four[count++] = ((command *)one)->is;
    return PyBytes_FromStringAndSize((char *)four, count == 4 ? sizeof four : 0);
}

/* `object.__new__`, at a quarter of the cost. */
static PyObject *bare(UNUSED PyObject *module, PyObject *class) { return PyType_GenericAlloc(class, 0); }

enum { ONE = METH_FASTCALL | METH_KEYWORDS };

static PyMethodDef METHODS[] = {
    {"kick_at", kick_at, ONE, NULL},
    {"pass_to", pass_to, ONE, NULL},
    {"lift_at", lift_at, ONE, NULL},
    {"kick", kick, ONE, NULL},
    {"reporting", reporting, ONE, NULL},
    {"stop", stop, METH_NOARGS, NULL},
    {"leave_ball", leave_ball, METH_NOARGS, NULL},
    {"mirrored", mirrored, METH_NOARGS, NULL},
    {"__bytes__", as_bytes, METH_NOARGS, NULL},
    {"__copy__", itself, METH_NOARGS, NULL},
    {"__deepcopy__", itself, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
static PyMethodDef FUNCTIONS[] = {
    {"run_to", run_to, METH_FASTCALL, NULL},
    {"from_parts", from_parts, METH_FASTCALL, NULL},
    {"bare", bare, METH_O, NULL},
    {"reply", reply, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
static PyModuleDef MODULE = {{IMMORTAL_REFERENCES, NULL}, .name = "touchline_command", .size = -1, .methods = FUNCTIONS};

__attribute__((visibility("default"))) PyObject *PyInit_touchline_command(void) {
    const char *words[NAMES] = {"x", "y", "direction", "power", "lift", "value"};
    for (int name = 0; name < NAMES; name++) names[name] = PyUnicode_InternFromString(words[name]);
    PyType_Slot slots[] = {{Py_tp_methods, METHODS}, {0, NULL}};
    commands = PyType_FromSpec(&(PyType_Spec){"touchline.Command", sizeof(command), 0, Py_TPFLAGS_DISALLOW_INSTANTIATION, slots});
    PyObject *module = PyModule_Create2(&MODULE, PYTHON_ABI_VERSION);
    PyModule_AddObjectRef(module, "Command", commands);
    return module;
}
