/* Lends Python's memory to the library, and runs it without the GIL. */
#include "core.h"

#include <time.h>

void release_cells(Cells *cells) {
    PyBuffer_Release(&cells->givens);
    PyBuffer_Release(&cells->marks);
    PyBuffer_Release(&cells->symbols);
}

static int reject_cells(Cells *cells) {
    release_cells(cells);
    PyErr_SetString(PyExc_ValueError, "the buffers do not fit the size and number of the puzzles");
    return 0;
}

int convert_cells(PyObject *object, void *address) {
    Cells *cells = address;
    if (!object) return release_cells(cells), 0;
    unsigned size = 0;
    if (!PyArg_ParseTuple(object, "Iy*z*z*", &size, &cells->givens, &cells->marks, &cells->symbols))
        return 0;
    ninefold_box box = ninefold_usual_box(size);
    if (!size || !box.rows) return reject_cells(cells);
    cells->size = size;
    cells->cells = size * size;
    size_t length = (size_t)cells->givens.len, count = length / cells->cells;
    if (length % cells->cells ||
        (cells->marks.buf && (size_t)cells->marks.len != length * sizeof(uint32_t)) ||
        (cells->symbols.buf && (size_t)cells->symbols.len != count * SYMBOLS_STRIDE))
        return reject_cells(cells);
    cells->puzzles = (ninefold_puzzles){count, cells->givens.buf, cells->marks.buf, box};
    return Py_CLEANUP_SUPPORTED;
}

int convert_one_puzzle(PyObject *object, void *address) {
    Cells *cells = address;
    int converted = convert_cells(object, cells);
    return converted && cells->puzzles.count != 1 ? reject_cells(cells) : converted;
}

const char *symbols_at(const Cells *cells, size_t index) {
    return cells->symbols.buf ? (const char *)cells->symbols.buf + index * SYMBOLS_STRIDE : NULL;
}

/* The last call's context, whose working memory is already paged in. The GIL guards it, and a call
 * takes it away, so that other threads and signal handlers make their own. */
static ninefold_context *spare_context;

/* Changes about every 17 ms. Signals go by the clock, as some puzzles take a thousand times longer
 * than others. */
static long current_tick(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return now.tv_nsec >> 24;
}

static bool answer_signals(Call *call) {
    PyEval_RestoreThread(call->thread);
    bool go_on = !PyErr_Occurred() && PyErr_CheckSignals() == 0;
    call->thread = PyEval_SaveThread();
    call->tick = current_tick();
    return go_on;
}

bool answer_signals_if_due(Call *call) {
    return call->tick == current_tick() || answer_signals(call);
}

static bool on_progress(void *call, const ninefold_progress *Py_UNUSED(progress)) {
    return answer_signals(call);
}

static bool raise_status(ninefold_status status) {
    PyErr_SetString(status == NINEFOLD_OUT_OF_MEMORY  ? PyExc_MemoryError
                    : status == NINEFOLD_BAD_ARGUMENT ? PyExc_ValueError
                                                      : PyExc_RuntimeError,
                    ninefold_status_message(status));
    return false;
}

bool begin_call(Call *call, unsigned threads) {
    call->context = spare_context;
    spare_context = NULL;
    ninefold_status status = call->context ? NINEFOLD_OK : ninefold_context_new(&call->context);
    if (status == NINEFOLD_OK) status = ninefold_set_threads(call->context, threads);
    if (status != NINEFOLD_OK) {
        ninefold_context_free(call->context);
        return raise_status(status);
    }
    ninefold_set_progress(call->context, on_progress, call);
    call->tick = current_tick();
    call->thread = PyEval_SaveThread();
    return true;
}

bool end_call(Call *call, ninefold_status status) {
    PyEval_RestoreThread(call->thread);
    ninefold_context_free(spare_context);
    spare_context = call->context;
    if (PyErr_Occurred()) return false;
    return status == NINEFOLD_OK || raise_status(status);
}
