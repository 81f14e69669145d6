/* Python's strings to cells and back. */
#include "core.h"

static bool parse_text(PyObject *object, ninefold_parsed *parsed) {
    Py_ssize_t length = 0;
    const char *text = PyUnicode_Check(object) ? PyUnicode_AsUTF8AndSize(object, &length) : NULL;
    if (!text) {
        PyErr_Clear();
        snprintf(parsed->problem, sizeof parsed->problem, "not a string of valid Unicode");
        return false;
    }
    /* A file's lines are the commonest input, and the bare line is much quicker to read. */
    while (length && (text[length - 1] == '\n' || text[length - 1] == '\r')) length--;
    return ninefold_parse(text, (size_t)length, (ninefold_box){0}, parsed);
}

/* The parts of a Cells, as bytes. There are no marks until some puzzle has them. */
typedef struct {
    size_t count, size;
    PyObject *givens, *marks, *symbols;
} Parts;

static PyObject *new_bytes(size_t length) {
    return PyBytes_FromStringAndSize(NULL, (Py_ssize_t)length);
}

static bool store_marks(Parts *parts, size_t row, const ninefold_parsed *parsed) {
    size_t cells = parts->size * parts->size, stride = cells * sizeof *parsed->marks;
    if (!parts->marks) {
        parts->marks = new_bytes(parts->count * stride);
        if (!parts->marks) return false;
        uint32_t *marks = (uint32_t *)PyBytes_AS_STRING(parts->marks);
        for (size_t k = 0; k < parts->count * cells; k++) marks[k] = (1U << parts->size) - 1;
    }
    memcpy(PyBytes_AS_STRING(parts->marks) + row * stride, parsed->marks, stride);
    return true;
}

static bool store_row(Parts *parts, size_t row, PyObject *text) {
    ninefold_parsed parsed;
    bool is_puzzle = parse_text(text, &parsed);
    size_t size = is_puzzle ? ninefold_size(parsed.box) : 0, cells = size * size;
    if (is_puzzle && row && size != parts->size) {
        snprintf(parsed.problem, sizeof parsed.problem, "a %zux%zu grid, where row 0 is %zux%zu",
                 size, size, parts->size, parts->size);
        is_puzzle = false;
    }
    if (!is_puzzle) {
        PyObject *details = Py_BuildValue("Nn", PyUnicode_FromFormat("%s", parsed.problem), row);
        if (details) PyErr_SetObject(PyExc_ValueError, details);
        Py_XDECREF(details);
        return false;
    }
    if (!row) {
        parts->size = size;
        parts->givens = new_bytes(parts->count * cells);
        if (!parts->givens) return false;
    }
    memcpy(PyBytes_AS_STRING(parts->givens) + row * cells, parsed.givens, cells);
    memcpy(PyBytes_AS_STRING(parts->symbols) + row * SYMBOLS_STRIDE, parsed.symbols,
           SYMBOLS_STRIDE);
    return !parsed.has_marks || store_marks(parts, row, &parsed);
}

static PyObject *parse(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *texts = NULL, *result = NULL;
    if (!PyArg_ParseTuple(args, "O!", &PyTuple_Type, &texts)) return NULL;
    Parts parts = {.count = (size_t)PyTuple_GET_SIZE(texts), .size = 9};
    parts.symbols = new_bytes(parts.count * SYMBOLS_STRIDE);
    bool fine = parts.symbols;
    for (size_t row = 0; fine && row < parts.count; row++)
        fine = !PyErr_CheckSignals() && store_row(&parts, row, PyTuple_GET_ITEM(texts, row));
    if (fine)
        result =
            Py_BuildValue("nNOO", parts.size, parts.givens ? Py_NewRef(parts.givens) : new_bytes(0),
                          parts.marks ? parts.marks : Py_None, parts.symbols);
    Py_XDECREF(parts.givens);
    Py_XDECREF(parts.marks);
    Py_XDECREF(parts.symbols);
    return result;
}

/* Changes the first cells in place, so they must be the caller's own copy. */
static PyObject *adopt_symbols(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells grids, puzzles;
    if (!PyArg_ParseTuple(args, "O&O&", convert_cells, &grids, convert_cells, &puzzles))
        return NULL;
    uint8_t *givens = grids.givens.buf;
    uint32_t *marks = grids.puzzles.marks ? grids.marks.buf : NULL;
    for (size_t k = 0; k < grids.puzzles.count && k < puzzles.puzzles.count; k++)
        ninefold_adopt_symbols(grids.puzzles.box, symbols_at(&grids, k), symbols_at(&puzzles, k),
                               givens + k * grids.cells, marks ? marks + k * grids.cells : NULL);
    release_cells(&grids);
    release_cells(&puzzles);
    Py_RETURN_NONE;
}

static PyObject *to_grids(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    if (!PyArg_ParseTuple(args, "O&", convert_cells, &cells)) return NULL;
    PyObject *lines = PyList_New((Py_ssize_t)cells.puzzles.count);
    for (size_t k = 0; lines && k < cells.puzzles.count; k++) {
        PyObject *line = new_grid(cells.puzzles.box, cells.puzzles.givens + k * cells.cells,
                                  symbols_at(&cells, k));
        if (!line || PyList_SetItem(lines, (Py_ssize_t)k, line)) Py_CLEAR(lines);
    }
    release_cells(&cells);
    return lines;
}

static PyObject *format_ruled(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    if (!PyArg_ParseTuple(args, "O&", convert_one_puzzle, &cells)) return NULL;
    char text[NINEFOLD_MAX_TEXT];
    ninefold_puzzle puzzle = ninefold_puzzle_at(&cells.puzzles, 0);
    size_t length =
        ninefold_format_puzzle(&puzzle, NINEFOLD_GRID, symbols_at(&cells, 0), text, sizeof text);
    release_cells(&cells);
    return PyUnicode_FromStringAndSize(text, (Py_ssize_t)length);
}

static PyObject *usual_box(PyObject *Py_UNUSED(module), PyObject *args) {
    Py_ssize_t size = 0;
    if (!PyArg_ParseTuple(args, "n", &size)) return NULL;
    ninefold_box box = {0};
    if (size > 0 && size <= NINEFOLD_MAX_SIZE) box = ninefold_usual_box((unsigned)size);
    return Py_BuildValue("ii", box.rows, box.columns);
}

static PyObject *solve_line(PyObject *Py_UNUSED(module), PyObject *text) {
    ninefold_parsed parsed;
    if (!parse_text(text, &parsed) || parsed.has_marks || ninefold_size(parsed.box) != 9)
        Py_RETURN_NONE;
    uint8_t solution[81];
    PyThreadState *thread = PyEval_SaveThread();
    ninefold_verdict verdict = ninefold_solve(parsed.givens, solution);
    PyEval_RestoreThread(thread);
    if (verdict != NINEFOLD_UNIQUE) Py_RETURN_NONE;
    return new_grid(parsed.box, solution, parsed.symbols);
}

PyMethodDef text_functions[] = {{"parse", parse, METH_VARARGS},
                                {"adopt_symbols", adopt_symbols, METH_VARARGS},
                                {"to_grids", to_grids, METH_VARARGS},
                                {"format_ruled", format_ruled, METH_VARARGS},
                                {"usual_box", usual_box, METH_VARARGS},
                                {"solve_line", solve_line, METH_O},
                                {0}};
