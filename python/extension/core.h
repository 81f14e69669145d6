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
} Call;

/* Releases the GIL, or returns false with an exception. */
bool begin_call(Call *call, unsigned threads);

/* Takes the GIL back. Returns false with an exception if the call failed or was interrupted. */
bool end_call(Call *call, ninefold_status status);

/* For loops that hold no context: briefly takes the GIL to run signal handlers. False if one of
 * them raised. */
bool answer_signals(PyThreadState **thread);

extern PyMethodDef text_functions[], search_functions[], advice_functions[], generate_functions[];

#endif
