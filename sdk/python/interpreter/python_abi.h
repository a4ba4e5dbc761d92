/* As much of Python's stable ABI as command.c uses. componentize-py has no headers for its interpreter. */
#ifndef PYTHON_ABI_H
#define PYTHON_ABI_H

#include <stddef.h>

typedef struct PyObject {
    ptrdiff_t references;
    struct PyObject *type;
} PyObject;

typedef struct {
    const char *name;
    void *function;
    int flags;
    const char *doc;
} PyMethodDef;

typedef struct {
    int slot;
    void *value;
} PyType_Slot;

typedef struct {
    const char *name;
    int size, item_size;
    unsigned flags;
    PyType_Slot *slots;
} PyType_Spec;

typedef struct {
    PyObject base;
    void *init, *index, *copy;
    const char *name, *doc;
    ptrdiff_t size;
    PyMethodDef *methods;
    void *slots, *traverse, *clear, *free;
} PyModuleDef;

enum { METH_KEYWORDS = 0x2, METH_NOARGS = 0x4, METH_O = 0x8, METH_FASTCALL = 0x80, Py_tp_methods = 64 };
enum { PYTHON_ABI_VERSION = 3, Py_TPFLAGS_DISALLOW_INSTANTIATION = 1 << 7, IMMORTAL_REFERENCES = 7 << 28 };

extern PyObject *PyExc_TypeError;

PyObject *PyBytes_FromStringAndSize(const char *bytes, ptrdiff_t length);
PyObject *PyErr_Format(PyObject *kind, const char *format, ...);
PyObject *PyErr_Occurred(void);
double PyFloat_AsDouble(PyObject *number);
long PyLong_AsLong(PyObject *number);
PyObject *PyModule_Create2(PyModuleDef *definition, int version);
int PyModule_AddObjectRef(PyObject *module, const char *name, PyObject *value);
PyObject *PyObject_GetAttr(PyObject *object, PyObject *name);
int PyObject_IsTrue(PyObject *object);
ptrdiff_t PyTuple_Size(PyObject *tuple);
PyObject *PyList_GetItem(PyObject *list, ptrdiff_t index);
ptrdiff_t PyList_Size(PyObject *list);
PyObject *PyType_FromSpec(PyType_Spec *spec);
PyObject *PyType_GenericAlloc(PyObject *type, ptrdiff_t items);
PyObject *PyUnicode_InternFromString(const char *text);
void Py_DecRef(PyObject *object);

#endif
