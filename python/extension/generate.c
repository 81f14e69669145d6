/* New puzzles, and equivalents of old ones. */
#include "core.h"

static PyObject *level_range(PyObject *Py_UNUSED(module), PyObject *args) {
    const char *name = NULL;
    unsigned easiest = 0, hardest = 0;
    if (!PyArg_ParseTuple(args, "s", &name)) return NULL;
    if (!ninefold_level_range(name, &easiest, &hardest))
        return PyErr_Format(PyExc_ValueError,
                            "the levels are easy, medium, hard, expert and extreme, not '%s'",
                            name);
    return Py_BuildValue("II", easiest, hardest);
}

static PyObject *generate(PyObject *Py_UNUSED(module), PyObject *args) {
    ninefold_recipe recipe = {0};
    unsigned long long seed = 0, first = 0;
    unsigned size = 0, threads = 0;
    const char *technique = NULL;
    int minimal = 0;
    Py_buffer givens;
    if (!PyArg_ParseTuple(args, "IKK(II)zI(II)pIIw*", &size, &seed, &first, &recipe.easiest,
                          &recipe.hardest, &technique, &recipe.symmetry, &recipe.fewest_clues,
                          &recipe.most_clues, &minimal, &recipe.effort, &threads, &givens))
        return NULL;
    recipe.box = ninefold_usual_box(size);
    recipe.seed = seed;
    recipe.minimal = minimal;
    if (technique) recipe.technique = ninefold_technique_named(technique);
    const char *problem = ninefold_recipe_problem(&recipe);
    size_t made = 0;
    Call call;
    if (technique && !recipe.technique) {
        PyErr_Format(PyExc_ValueError, "'%s' is not one of ninefold.TECHNIQUES", technique);
    } else if (problem || !size || !recipe.box.rows) {
        PyErr_Format(PyExc_ValueError, "impossible: %s", problem ? problem : "no such size");
    } else if (begin_call(&call, threads)) {
        ninefold_status status = ninefold_generate(
            call.context, &recipe, first, (size_t)givens.len / (size * size), givens.buf, &made);
        end_call(&call, status == NINEFOLD_GAVE_UP ? NINEFOLD_OK : status);
    }
    PyBuffer_Release(&givens);
    return PyErr_Occurred() ? NULL : PyLong_FromSize_t(made);
}

/* Shuffles each grid, or with no seed finds its least equivalent. Releases the cells. */
static PyObject *equivalents(Cells *cells, const unsigned long long *seed, uint64_t first) {
    PyObject *result = PyByteArray_FromStringAndSize(NULL, cells->givens.len);
    Call call;
    if (result && begin_call(&call, 1)) {
        uint8_t *grids = (uint8_t *)PyByteArray_AS_STRING(result);
        bool valid = seed || cells->size == 9;
        for (size_t k = 0; valid && k < cells->puzzles.count && answer_signals_if_due(&call); k++) {
            const uint8_t *from = cells->puzzles.givens + k * cells->cells;
            uint8_t *to = grids + k * cells->cells;
            valid = seed ? ninefold_shuffle(cells->puzzles.box, from, *seed, first + k, to)
                         : ninefold_canon(from, to, NULL);
        }
        end_call(&call, valid ? NINEFOLD_OK : NINEFOLD_BAD_ARGUMENT);
    }
    if (PyErr_Occurred()) Py_CLEAR(result);
    release_cells(cells);
    return result;
}

static PyObject *canon(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    if (!PyArg_ParseTuple(args, "O&", convert_cells, &cells)) return NULL;
    return equivalents(&cells, NULL, 0);
}

static PyObject *shuffle(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    unsigned long long seed = 0, first = 0;
    if (!PyArg_ParseTuple(args, "O&KK", convert_cells, &cells, &seed, &first)) return NULL;
    return equivalents(&cells, &seed, first);
}

PyMethodDef generate_functions[] = {{"level_range", level_range, METH_VARARGS},
                                    {"generate", generate, METH_VARARGS},
                                    {"canon", canon, METH_VARARGS},
                                    {"shuffle", shuffle, METH_VARARGS},
                                    {0}};
