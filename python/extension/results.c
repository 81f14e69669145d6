/* The small objects of which results are made.
 *
 * They are frozen and make no cycle, so the garbage collector is told to ignore them. It would
 * otherwise go over a large batch's results again and again while they are made. Only a step's
 * details can change, and so come to hold the step or its hint; see logic.c. */
#include "core.h"

static PyObject *grid_type, *candidate_type;

static PyObject *use_result_types(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *grid = NULL, *candidate = NULL;
    if (!PyArg_ParseTuple(args, "O!O!", &PyType_Type, &grid, &PyType_Type, &candidate)) return NULL;
    Py_XSETREF(grid_type, Py_NewRef(grid));
    Py_XSETREF(candidate_type, Py_NewRef(candidate));
    Py_RETURN_NONE;
}

static PyObject *untracked(PyObject *object) {
    if (object && PyObject_GC_IsTracked(object)) PyObject_GC_UnTrack(object);
    return object;
}

/* Takes over the value, and makes it one of a subclass without running that class's __new__. */
static PyObject *as_subclass(PyObject *type, PyObject *value) {
    PyObject *args = value ? PyTuple_Pack(1, value) : NULL;
    PyObject *result = args ? Py_TYPE(value)->tp_new((PyTypeObject *)type, args, NULL) : NULL;
    Py_XDECREF(args);
    Py_XDECREF(value);
    return untracked(result);
}

PyObject *new_grid(ninefold_box box, const uint8_t *grid, const char *symbols) {
    char line[NINEFOLD_MAX_CELLS];
    size_t length = ninefold_format_line(box, grid, symbols, line, sizeof line);
    if (!length) return PyErr_Format(PyExc_ValueError, "a digit is out of range");
    return as_subclass(grid_type, PyUnicode_DecodeASCII(line, (Py_ssize_t)length, NULL));
}

PyObject *new_candidate(size_t size, ninefold_candidate candidate) {
    return as_subclass(candidate_type, Py_BuildValue("nni", candidate.cell / size + 1,
                                                     candidate.cell % size + 1, candidate.digit));
}

PyObject *new_candidates(size_t size, const ninefold_candidate *candidates, size_t count) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t k = 0; tuple && k < count; k++) {
        PyObject *item = new_candidate(size, candidates[k]);
        if (!item || PyTuple_SetItem(tuple, (Py_ssize_t)k, item)) Py_CLEAR(tuple);
    }
    return untracked(tuple);
}

PyObject *new_record(PyObject *type, PyObject *values) {
    static PyObject *field_names;
    if (values && !field_names) field_names = PyUnicode_InternFromString("__match_args__");
    PyObject *names = values && field_names ? PyObject_GetAttr(type, field_names) : NULL;
    PyObject *record = names ? PyType_GenericAlloc((PyTypeObject *)type, 0) : NULL;
    for (Py_ssize_t k = 0; record && k < PyTuple_GET_SIZE(values); k++) {
        PyObject *name = PyTuple_GetItem(names, k);
        if (!name || PyObject_GenericSetAttr(record, name, PyTuple_GET_ITEM(values, k)))
            Py_CLEAR(record);
    }
    Py_XDECREF(names);
    Py_XDECREF(values);
    return untracked(record);
}

void append_or_clear(PyObject **list, PyObject *item) {
    if (!item || PyList_Append(*list, item) || PyErr_CheckSignals()) Py_CLEAR(*list);
    Py_XDECREF(item);
}

PyMethodDef result_functions[] = {{"use_result_types", use_result_types, METH_VARARGS}, {0}};
