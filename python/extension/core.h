/* What the files of ninefold._core share. ninefold/_core.pyi describes the module's functions. */
#ifndef NINEFOLD_PYTHON_CORE_H
#define NINEFOLD_PYTHON_CORE_H

#include <Python.h>

#include "ninefold.h"

/* Each puzzle's symbols take this many bytes, with a terminator. */
enum { SYMBOLS_STRIDE = NINEFOLD_MAX_SIZE + 1 };

/* A ninefold._cells.Cells, whose memory is held until release_cells. */
typedef struct {
    Py_buffer givens, marks, symbols;
    ninefold_puzzles puzzles;
    size_t size, cells; /* of one puzzle */
} Cells;

/* Converters for PyArg_ParseTuple's "O&", into a Cells. The second wants exactly one puzzle. */
int convert_cells(PyObject *object, void *address);
int convert_one_puzzle(PyObject *object, void *address);
void release_cells(Cells *cells);

/* NULL for the usual ones. */
const char *symbols_at(const Cells *cells, size_t index);

/* A call into the library, during which other Python threads run and signals are answered. */
typedef struct {
    ninefold_context *context;
    PyThreadState *thread;
    long tick; /* when signals were last answered */
} Call;

/* Releases the GIL, or returns false with an exception. */
bool begin_call(Call *call, unsigned threads);

/* Takes the GIL back. Returns false with an exception if the call failed or was interrupted. */
bool end_call(Call *call, ninefold_status status);

/* For loops of short library calls, which report no progress: now and then takes the GIL to run
 * signal handlers. False if one of them raised. */
bool answer_signals_if_due(Call *call);

/* Copies 64-bit cells to bytes. False if any does not fit. */
bool narrow_cells(const void *wide, size_t count, uint8_t *cells);

/* A ninefold.Grid. `symbols` may be NULL. */
PyObject *new_grid(ninefold_box box, const uint8_t *grid, const char *symbols);

/* A ninefold.Candidate, and a tuple of them. */
PyObject *new_candidate(size_t size, ninefold_candidate candidate);
PyObject *new_candidates(size_t size, const ninefold_candidate *candidates, size_t count);

/* An instance of a frozen dataclass, made without its __init__. It takes over the tuple of the
 * fields' values, which may be NULL after a failure. */
PyObject *new_record(PyObject *type, PyObject *values);

/* Takes over the item, which may be NULL after a failure. Any failure frees and clears the list. */
void append_or_clear(PyObject **list, PyObject *item);

extern PyMethodDef text_functions[], array_functions[], result_functions[], search_functions[],
    check_functions[], logic_functions[], generate_functions[];

#endif
