/* Checking, explaining and hinting, one puzzle at a time. */
#include "core.h"

static PyObject *new_diagnosis(const ninefold_diagnosis *found, Py_ssize_t cells) {
    /* clang-format off */
    return Py_BuildValue("{si si si sN sy# sy# sy# sy# sy# si si sN}",
        "verdict", found->verdict,
        "clues", found->clues,
        "symmetries", found->symmetries,
        "clash", PyBool_FromLong(found->clash),
        "culprits", found->culprits, cells,
        "repairs", found->repairs, cells * (Py_ssize_t)sizeof *found->repairs,
        "solution", found->solutions[0], cells,
        "other_solution", found->solutions[1], cells,
        "redundant", found->redundant, cells,
        "hint_cell", found->hint_cell,
        "hint_digit", found->hint_digit,
        "hint_suffices", PyBool_FromLong(found->hint_suffices));
    /* clang-format on */
}

static PyObject *diagnose(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    unsigned threads = 0;
    if (!PyArg_ParseTuple(args, "O&I", convert_one_puzzle, &cells, &threads)) return NULL;
    ninefold_puzzle puzzle = ninefold_puzzle_at(&cells.puzzles, 0);
    ninefold_diagnosis found;
    Call call;
    bool done = begin_call(&call, threads) &&
                end_call(&call, ninefold_diagnose(call.context, &puzzle, &found));
    release_cells(&cells);
    return done ? new_diagnosis(&found, (Py_ssize_t)cells.cells) : NULL;
}

static PyObject *check_answer(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells, answer;
    if (!PyArg_ParseTuple(args, "O&O&", convert_one_puzzle, &cells, convert_one_puzzle, &answer))
        return NULL;
    ninefold_puzzle puzzle = ninefold_puzzle_at(&cells.puzzles, 0);
    size_t at[2] = {0};
    ninefold_answer_fault fault = ninefold_check_answer(
        &puzzle, answer.size == cells.size ? answer.puzzles.givens : NULL, at);
    release_cells(&cells);
    release_cells(&answer);
    return Py_BuildValue("inn", fault, at[0], at[1]);
}

/* The step as JSON, and the grid before it. */
static PyObject *new_step(const ninefold_step *step, const char *symbols) {
    char usual[4096];
    size_t length = ninefold_step_json(step, symbols, usual, sizeof usual);
    Py_ssize_t size = ninefold_size(step->box);
    if (!length) return PyErr_NoMemory();
    if (length < sizeof usual) return Py_BuildValue("sy#", usual, step->grid, size * size);
    char *json = PyMem_Malloc(length + 1);

    PyObject *result = json && ninefold_step_json(step, symbols, json, length + 1)
                           ? Py_BuildValue("sy#", json, step->grid, size * size)
                           : PyErr_NoMemory();
    PyMem_Free(json);
    return result;
}

typedef struct {
    Call call;
    const char *symbols;
    PyObject *steps;
} Path;

static bool add_step(void *user, const ninefold_step *step) {
    Path *path = user;
    PyEval_RestoreThread(path->call.thread);
    PyObject *item = PyErr_Occurred() ? NULL : new_step(step, path->symbols);
    bool go_on = item && PyList_Append(path->steps, item) == 0 && PyErr_CheckSignals() == 0;
    Py_XDECREF(item);
    path->call.thread = PyEval_SaveThread();
    return go_on;
}

static PyObject *explain(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    if (!PyArg_ParseTuple(args, "O&", convert_one_puzzle, &cells)) return NULL;
    ninefold_puzzle puzzle = ninefold_puzzle_at(&cells.puzzles, 0);
    ninefold_rating rating;
    Path path = {.symbols = symbols_at(&cells, 0), .steps = PyList_New(0)};
    PyObject *result = NULL;
    if (path.steps && begin_call(&path.call, 0) &&
        end_call(&path.call,
                 ninefold_explain(path.call.context, &puzzle, add_step, &path, &rating)))
        result = Py_BuildValue("iO", rating.verdict, path.steps);
    Py_XDECREF(path.steps);
    release_cells(&cells);
    return result;
}

static PyObject *new_hint(const ninefold_hint *found, int strength, const char *symbols) {
    size_t length = ninefold_describe_hint(found, strength, symbols, NULL, 0);
    char *text = PyMem_Malloc(length + 1);
    if (!text) return PyErr_NoMemory();
    ninefold_describe_hint(found, strength, symbols, text, length + 1);
    PyObject *result = Py_BuildValue(
        "iisiiN", found->verdict, found->kind, text, found->mistake.cell, found->mistake.digit,
        found->step ? new_step(found->step, symbols) : Py_NewRef(Py_None));
    PyMem_Free(text);
    return result;
}

static PyObject *hint(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    int strength = 0;
    if (!PyArg_ParseTuple(args, "O&i", convert_one_puzzle, &cells, &strength)) return NULL;
    ninefold_puzzle game = ninefold_puzzle_at(&cells.puzzles, 0);
    PyObject *result = NULL;
    Call call;
    if (begin_call(&call, 0)) {
        ninefold_hint found;
        ninefold_status status = ninefold_find_hint(call.context, &game, &found);
        /* The step lives in the context, which another call may take once this one has ended. */
        PyEval_RestoreThread(call.thread);
        if (status == NINEFOLD_OK && !PyErr_Occurred())
            result = new_hint(&found, strength, symbols_at(&cells, 0));
        call.thread = PyEval_SaveThread();
        if (!end_call(&call, status)) Py_CLEAR(result);
    }
    release_cells(&cells);
    return result;
}

PyMethodDef advice_functions[] = {{"diagnose", diagnose, METH_VARARGS},
                                  {"check_answer", check_answer, METH_VARARGS},
                                  {"explain", explain, METH_VARARGS},
                                  {"hint", hint, METH_VARARGS},
                                  {0}};
