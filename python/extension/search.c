/* Solving, counting and rating, a whole batch at a time. */
#include "core.h"

static bool has_length(const Py_buffer *buffer, size_t length) {
    if ((size_t)buffer->len == length) return true;
    PyErr_SetString(PyExc_ValueError, "a buffer for results has the wrong length");
    return false;
}

/* Takes 81 cells of uint8 or int64, which are what the library and NumPy give. */
static bool copy_digits(const Py_buffer *array, uint8_t givens[81]) {
    if (array->len != 81 * array->itemsize) return false;
    if (strcmp(array->format, "B") == 0) return memcpy(givens, array->buf, 81), true;
    return strcmp(array->format, "l") == 0 && array->itemsize == sizeof(uint64_t) &&
           narrow_cells(array->buf, 81, givens);
}

static PyObject *solve_array(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *object = NULL;
    Py_buffer array, solution;
    if (!PyArg_ParseTuple(args, "Ow*", &object, &solution)) return NULL;
    uint8_t givens[81];
    bool solved = false;
    if (PyObject_GetBuffer(object, &array, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) != 0) {
        PyErr_Clear();
    } else {
        if (solution.len == 81 && copy_digits(&array, givens)) {
            PyThreadState *thread = PyEval_SaveThread();
            solved = ninefold_solve(givens, solution.buf) == NINEFOLD_UNIQUE;
            PyEval_RestoreThread(thread);
        }
        PyBuffer_Release(&array);
    }
    PyBuffer_Release(&solution);
    return PyBool_FromLong(solved);
}

static PyObject *solve(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    int unique = 0;
    unsigned threads = 0;
    Py_buffer verdicts, solutions;
    if (!PyArg_ParseTuple(args, "O&pIw*w*", convert_cells, &cells, &unique, &threads, &verdicts,
                          &solutions))
        return NULL;
    Call call;
    bool done = has_length(&verdicts, cells.puzzles.count) &&
                has_length(&solutions, cells.puzzles.count * cells.cells) &&
                begin_call(&call, threads) &&
                end_call(&call, (unique ? ninefold_solve_batch : ninefold_solve_any)(
                                    call.context, &cells.puzzles, verdicts.buf, solutions.buf));
    PyBuffer_Release(&verdicts);
    PyBuffer_Release(&solutions);
    release_cells(&cells);
    return done ? Py_NewRef(Py_None) : NULL;
}

static PyObject *count(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    unsigned long long limit = 0;
    unsigned threads = 0;
    Py_buffer verdicts, counts;
    if (!PyArg_ParseTuple(args, "O&KIw*w*", convert_cells, &cells, &limit, &threads, &verdicts,
                          &counts))
        return NULL;
    Call call;
    bool done =
        has_length(&verdicts, cells.puzzles.count) &&
        has_length(&counts, cells.puzzles.count * sizeof(uint64_t)) && begin_call(&call, threads) &&
        end_call(&call,
                 ninefold_count(call.context, &cells.puzzles, limit, verdicts.buf, counts.buf));
    PyBuffer_Release(&verdicts);
    PyBuffer_Release(&counts);
    release_cells(&cells);
    return done ? Py_NewRef(Py_None) : NULL;
}

static PyObject *list_ratings(const ninefold_rating *ratings, size_t total) {
    PyObject *list = PyList_New((Py_ssize_t)total);
    for (size_t k = 0; list && k < total; k++) {
        const ninefold_rating *rating = &ratings[k];
        PyObject *item = Py_BuildValue("iiiisiK", rating->verdict, rating->hardest, rating->pearl,
                                       rating->diamond, ninefold_level_name(rating->hardest),
                                       rating->technique, (unsigned long long)rating->techniques);
        if (!item || PyList_SetItem(list, (Py_ssize_t)k, item)) Py_CLEAR(list);
    }
    return list;
}

static PyObject *rate(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    unsigned threads = 0;
    if (!PyArg_ParseTuple(args, "O&I", convert_cells, &cells, &threads)) return NULL;
    ninefold_rating *ratings = PyMem_Calloc(cells.puzzles.count, sizeof *ratings);
    PyObject *list = NULL;
    Call call;
    if (!ratings)
        PyErr_NoMemory();
    else if (begin_call(&call, threads) &&
             end_call(&call, ninefold_rate(call.context, &cells.puzzles, ratings)))
        list = list_ratings(ratings, cells.puzzles.count);
    PyMem_Free(ratings);
    release_cells(&cells);
    return list;
}

PyMethodDef search_functions[] = {{"solve_array", solve_array, METH_VARARGS},
                                  {"solve", solve, METH_VARARGS},
                                  {"count", count, METH_VARARGS},
                                  {"rate", rate, METH_VARARGS},
                                  {0}};
