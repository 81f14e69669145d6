/* Passes over arrays that would take NumPy several, or cost it more to start than to run. */
#include "core.h"

bool narrow_cells(const void *wide, size_t count, uint8_t *restrict cells) {
    uint64_t all_bits = 0;
    for (size_t k = 0; k < count; k++) {
        uint64_t value; /* NumPy's arrays need not be aligned */
        memcpy(&value, (const char *)wide + k * sizeof value, sizeof value);
        cells[k] = (uint8_t)value, all_bits |= value;
    }
    return all_bits <= UINT8_MAX;
}

static PyObject *narrow(PyObject *Py_UNUSED(module), PyObject *args) {
    Py_buffer wide, cells;
    if (!PyArg_ParseTuple(args, "y*w*", &wide, &cells)) return NULL;
    PyThreadState *thread = PyEval_SaveThread();
    bool fits = wide.len == cells.len * (Py_ssize_t)sizeof(uint64_t) &&
                narrow_cells(wide.buf, (size_t)cells.len, cells.buf);
    PyEval_RestoreThread(thread);
    PyBuffer_Release(&wide);
    PyBuffer_Release(&cells);
    return PyBool_FromLong(fits);
}

static PyObject *largest_digit(PyObject *Py_UNUSED(module), PyObject *args) {
    Py_buffer cells;
    if (!PyArg_ParseTuple(args, "y*", &cells)) return NULL;
    const uint8_t *digits = cells.buf;
    uint8_t largest = 0;
    for (Py_ssize_t k = 0; k < cells.len; k++) largest = digits[k] > largest ? digits[k] : largest;
    PyBuffer_Release(&cells);
    return PyLong_FromLong(largest);
}

PyMethodDef array_functions[] = {
    {"narrow", narrow, METH_VARARGS}, {"largest_digit", largest_digit, METH_VARARGS}, {0}};
