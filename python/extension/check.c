/* Checking puzzles and answers. */
#include "core.h"

/* Enough to fill the batch engine with their trials, and few enough to take milliseconds. */
enum { QUICK_DIAGNOSES_AT_ONCE = 256 };

static PyObject *new_clues(const Cells *cells, const uint8_t *givens, const bool *chosen) {
    ninefold_candidate clues[NINEFOLD_MAX_CELLS];
    size_t count = 0;
    for (size_t cell = 0; cell < cells->cells; cell++)
        if (chosen[cell]) clues[count++] = (ninefold_candidate){(uint16_t)cell, givens[cell]};
    return new_candidates(cells->size, clues, count);
}

static PyObject *new_repairs(const Cells *cells, const uint32_t *repairs) {
    ninefold_candidate changes[NINEFOLD_MAX_CELLS * (NINEFOLD_MAX_SIZE + 1)];
    size_t count = 0;
    for (size_t cell = 0; cell < cells->cells; cell++)
        for (uint32_t rest = repairs[cell]; rest; rest &= rest - 1)
            changes[count++] = (ninefold_candidate){(uint16_t)cell, (uint8_t)__builtin_ctz(rest)};
    return new_candidates(cells->size, changes, count);
}

static PyObject *new_solutions(const Cells *cells, size_t row, const ninefold_diagnosis *found) {
    int count = found->verdict == NINEFOLD_MULTIPLE ? 2 : found->verdict == NINEFOLD_UNIQUE;
    PyObject *tuple = PyTuple_New(count);
    for (int k = 0; tuple && k < count; k++) {
        PyObject *grid = new_grid(cells->puzzles.box, found->solutions[k], symbols_at(cells, row));
        if (!grid || PyTuple_SetItem(tuple, k, grid)) Py_CLEAR(tuple);
    }
    return tuple;
}

static PyObject *new_diagnosis(const Cells *cells, size_t row, const ninefold_diagnosis *found) {
    const uint8_t *givens = ninefold_puzzle_at(&cells->puzzles, row).givens;
    ninefold_candidate new_clue = {(uint16_t)found->hint_cell, (uint8_t)found->hint_digit};
    return Py_BuildValue("iIINNNNNNN", found->verdict, found->clues, found->symmetries,
                         new_solutions(cells, row, found),
                         new_clues(cells, givens, found->redundant),
                         new_clues(cells, givens, found->culprits), PyBool_FromLong(found->clash),
                         new_repairs(cells, found->repairs),
                         new_clue.digit ? new_candidate(cells->size, new_clue) : Py_NewRef(Py_None),
                         PyBool_FromLong(found->hint_suffices));
}

static PyObject *diagnose(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    unsigned threads = 0;
    if (!PyArg_ParseTuple(args, "O&I", convert_cells, &cells, &threads)) return NULL;
    size_t total = cells.puzzles.count,
           at_once = cells.size == 9 && !cells.puzzles.marks ? QUICK_DIAGNOSES_AT_ONCE : 1;
    ninefold_diagnosis *found = PyMem_Malloc(Py_MIN(at_once, total) * sizeof *found);
    PyObject *list = found ? PyList_New(0) : PyErr_NoMemory();
    for (size_t first = 0; found && list && first < total; first += at_once) {
        ninefold_puzzle start = ninefold_puzzle_at(&cells.puzzles, first);
        ninefold_puzzles part = {Py_MIN(at_once, total - first), start.givens, start.marks,
                                 start.box};
        Call call;
        if (!begin_call(&call, threads) ||
            !end_call(&call, ninefold_diagnose_batch(call.context, &part, found)))
            Py_CLEAR(list);
        for (size_t k = 0; list && k < part.count; k++)
            append_or_clear(&list, new_diagnosis(&cells, first + k, &found[k]));
    }
    PyMem_Free(found);
    release_cells(&cells);
    return list;
}

static PyObject *new_fault(size_t size, const ninefold_puzzle *puzzle, const uint8_t *answer) {
    size_t at[2] = {0};
    ninefold_answer_fault fault = ninefold_check_answer(puzzle, answer, at);
    if (fault == NINEFOLD_ANSWER_VALID) Py_RETURN_NONE;
    ninefold_candidate shown[] = {{(uint16_t)at[0], answer[at[0]]},
                                  {(uint16_t)at[1], answer[at[1]]}};
    size_t count = fault == NINEFOLD_ANSWER_REPEATS_DIGIT ? 2 : 1;
    return Py_BuildValue("iN", fault, new_candidates(size, shown, count));
}

static PyObject *check_answers(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells, answers;
    if (!PyArg_ParseTuple(args, "O&O&", convert_cells, &cells, convert_cells, &answers))
        return NULL;
    PyObject *list = answers.givens.len == cells.givens.len
                         ? PyList_New(0)
                         : PyErr_Format(PyExc_ValueError, "the answers do not fit the puzzles");
    for (size_t k = 0; list && k < cells.puzzles.count; k++) {
        ninefold_puzzle puzzle = ninefold_puzzle_at(&cells.puzzles, k);
        append_or_clear(&list,
                        new_fault(cells.size, &puzzle, answers.puzzles.givens + k * cells.cells));
    }
    release_cells(&cells);
    release_cells(&answers);
    return list;
}

PyMethodDef check_functions[] = {
    {"diagnose", diagnose, METH_VARARGS}, {"check_answers", check_answers, METH_VARARGS}, {0}};
