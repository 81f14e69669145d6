/* Explaining and hinting. Steps are saved as they are found, and become objects afterwards, so that
 * the search need not wait for the GIL. */
#include "core.h"
#include "saved_step.h"

static const char CAPSULE_NAME[] = "ninefold._core.SavedStep";

static PyObject *step_type, *hint_type, *hint_kinds;

static PyObject *use_logic_types(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *step = NULL, *hint = NULL, *kinds = NULL;
    if (!PyArg_ParseTuple(args, "O!O!O!", &PyType_Type, &step, &PyType_Type, &hint, &PyTuple_Type,
                          &kinds))
        return NULL;
    Py_XSETREF(step_type, Py_NewRef(step));
    Py_XSETREF(hint_type, Py_NewRef(hint));
    Py_XSETREF(hint_kinds, Py_NewRef(kinds));
    Py_RETURN_NONE;
}

/* Like snprintf: writes the text if it fits, and returns its length. */
typedef size_t Writer(const void *subject, char *text, size_t capacity);

static PyObject *new_text(Writer *write, const void *subject) {
    char usual[4096];
    size_t length = write(subject, usual, sizeof usual);
    if (!length) return PyErr_NoMemory();
    if (length < sizeof usual) return PyUnicode_FromStringAndSize(usual, (Py_ssize_t)length);
    char *text = PyMem_Malloc(length + 1);
    PyObject *result = text && write(subject, text, length + 1)
                           ? PyUnicode_FromStringAndSize(text, (Py_ssize_t)length)
                           : PyErr_NoMemory();
    PyMem_Free(text);
    return result;
}

static size_t write_words(const void *subject, char *text, size_t capacity) {
    const SavedStep *saved = subject;
    return ninefold_describe_step(&saved->step, NINEFOLD_FULL_STEP, saved->symbols, text, capacity);
}

static size_t write_json(const void *subject, char *text, size_t capacity) {
    const SavedStep *saved = subject;
    return ninefold_step_json(&saved->step, saved->symbols, text, capacity);
}

/* For a record that leads to something mutable, and so may become part of a cycle. */
static PyObject *tracked(PyObject *record) {
    if (record && PyObject_IS_GC(record) && !PyObject_GC_IsTracked(record))
        PyObject_GC_Track(record);
    return record;
}

static PyObject *step_json(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const SavedStep *saved = PyCapsule_GetPointer(capsule, CAPSULE_NAME);
    return saved ? new_text(write_json, saved) : NULL;
}

/* No Python code runs between the look and the store, so no other thread does. */
static PyObject *keep_details(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *slot = NULL, *step = NULL, *details = NULL;
    if (!PyArg_ParseTuple(args, "O!OO", &PyMemberDescr_Type, &slot, &step, &details)) return NULL;
    PyObject *held = Py_TYPE(slot)->tp_descr_get(slot, step, NULL);
    if (!held || !PyCapsule_CheckExact(held)) return held;
    Py_DECREF(held);
    return Py_TYPE(slot)->tp_descr_set(slot, tracked(step), details) ? NULL : Py_NewRef(details);
}

static void free_capsule(PyObject *capsule) {
    free_saved_step(PyCapsule_GetPointer(capsule, CAPSULE_NAME));
}

/* A ninefold.Step. It takes over `saved`, which stands in for the details. */
static PyObject *new_step(SavedStep *saved) {
    PyObject *capsule = PyCapsule_New(saved, CAPSULE_NAME, free_capsule);
    if (!capsule) return free_saved_step(saved), NULL;
    const ninefold_step *step = &saved->step;
    size_t size = ninefold_size(step->box);
    PyObject *fields = Py_BuildValue(
        "NdNNNNN", PyUnicode_InternFromString(ninefold_technique_name(step->technique)),
        step->rating / 10.0, new_text(write_words, saved),
        new_candidates(size, &step->placement, step->placement.digit != 0),
        new_candidates(size, step->removals, step->removal_count),
        new_grid(step->box, step->grid, saved->symbols), capsule);
    return new_record(step_type, fields);
}

typedef struct {
    Call call;
    const char *symbols;
    SavedStep *first, **end;
    bool out_of_memory;
} Path;

static bool add_step(void *user, const ninefold_step *step) {
    Path *path = user;
    *path->end = save_step(step, path->symbols);
    if (!*path->end) return path->out_of_memory = true, false;
    path->end = &(*path->end)->next;
    return true;
}

static PyObject *explain(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    if (!PyArg_ParseTuple(args, "O&", convert_one_puzzle, &cells)) return NULL;
    ninefold_puzzle puzzle = ninefold_puzzle_at(&cells.puzzles, 0);
    ninefold_rating rating = {0};
    Path path = {.symbols = symbols_at(&cells, 0), .end = &path.first};
    PyObject *steps = NULL;
    if (begin_call(&path.call, 1)) {
        ninefold_status status =
            ninefold_explain(path.call.context, &puzzle, add_step, &path, &rating);
        if (end_call(&path.call, path.out_of_memory ? NINEFOLD_OUT_OF_MEMORY : status))
            steps = PyList_New(0);
    }
    for (SavedStep *saved = path.first, *next; saved; saved = next) {
        next = saved->next;
        if (steps)
            append_or_clear(&steps, new_step(saved));
        else
            free_saved_step(saved);
    }
    release_cells(&cells);
    return steps ? Py_BuildValue("iN", rating.verdict, steps) : NULL;
}

typedef struct {
    ninefold_hint found;
    ninefold_strength strength;
    const char *symbols;
    SavedStep *saved; /* has the hint's step, if there is one */
} Hint;

static size_t write_hint(const void *subject, char *text, size_t capacity) {
    const Hint *hint = subject;
    return ninefold_describe_hint(&hint->found, hint->strength, hint->symbols, text, capacity);
}

static ninefold_status find_hint(ninefold_context *context, ninefold_puzzle game, Hint *hint) {
    ninefold_status status = ninefold_find_hint(context, &game, &hint->found);
    if (status != NINEFOLD_OK || !hint->found.step) return status;
    hint->saved = save_step(hint->found.step, hint->symbols);
    if (!hint->saved) return NINEFOLD_OUT_OF_MEMORY;
    hint->found.step = &hint->saved->step;
    return NINEFOLD_OK;
}

/* A ninefold.Hint, or the verdict where there is none. It takes over the saved step that it shows.
 */
static PyObject *new_hint(size_t size, Hint *hint) {
    const ninefold_hint *found = &hint->found;
    if (!found->kind) return PyLong_FromLong(found->verdict);
    bool in_full = hint->strength == NINEFOLD_FULL_STEP;
    PyObject *text = new_text(write_hint, hint);
    if (!text) return NULL;
    SavedStep *shown = in_full ? hint->saved : NULL;
    if (shown) hint->saved = NULL;
    PyObject *fields = Py_BuildValue(
        "ONNN", PyTuple_GetItem(hint_kinds, found->kind - 1), text,
        in_full && found->mistake.digit ? new_candidate(size, found->mistake) : Py_NewRef(Py_None),
        shown ? new_step(shown) : Py_NewRef(Py_None));
    PyObject *record = new_record(hint_type, fields);
    return shown ? tracked(record) : record;
}

static PyObject *hint(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells cells;
    int strength = 0;
    if (!PyArg_ParseTuple(args, "O&i", convert_cells, &cells, &strength)) return NULL;
    Hint *hints = PyMem_Calloc(cells.puzzles.count, sizeof *hints);
    if (!hints) return release_cells(&cells), PyErr_NoMemory();
    size_t done = 0;
    PyObject *list = NULL;
    Call call;
    if (begin_call(&call, 1)) {
        ninefold_status status = NINEFOLD_OK;
        for (bool go_on = true; go_on && done < cells.puzzles.count; done++) {
            hints[done] = (Hint){.strength = strength, .symbols = symbols_at(&cells, done)};
            status =
                find_hint(call.context, ninefold_puzzle_at(&cells.puzzles, done), &hints[done]);
            go_on = status == NINEFOLD_OK && hints[done].found.kind && answer_signals_if_due(&call);
        }
        if (end_call(&call, status)) list = PyList_New(0);
    }
    for (size_t k = 0; k < done; k++) {
        if (list) append_or_clear(&list, new_hint(cells.size, &hints[k]));
        free_saved_step(hints[k].saved);
    }
    PyMem_Free(hints);
    release_cells(&cells);
    return list;
}

static PyObject *game_marks(PyObject *Py_UNUSED(module), PyObject *args) {
    Cells puzzles, games;
    Py_buffer marks;
    if (!PyArg_ParseTuple(args, "O&O&w*", convert_cells, &puzzles, convert_cells, &games, &marks))
        return NULL;
    size_t count = puzzles.puzzles.count;
    bool fit = games.puzzles.count == count &&
               (size_t)marks.len == count * puzzles.cells * sizeof(uint32_t);
    for (size_t k = 0; fit && k < count; k++) {
        ninefold_puzzle puzzle = ninefold_puzzle_at(&puzzles.puzzles, k),
                        played = ninefold_puzzle_at(&games.puzzles, k);
        fit = ninefold_game_marks(&puzzle, &played, (uint32_t *)marks.buf + k * puzzles.cells);
    }
    PyBuffer_Release(&marks);
    release_cells(&puzzles);
    release_cells(&games);
    return fit ? Py_NewRef(Py_None)
               : PyErr_Format(PyExc_ValueError, "the games do not fit the puzzles");
}

PyMethodDef logic_functions[] = {{"use_logic_types", use_logic_types, METH_VARARGS},
                                 {"game_marks", game_marks, METH_VARARGS},
                                 {"step_json", step_json, METH_O},
                                 {"keep_details", keep_details, METH_VARARGS},
                                 {"explain", explain, METH_VARARGS},
                                 {"hint", hint, METH_VARARGS},
                                 {0}};
