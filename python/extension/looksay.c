/* The module looksay._core, which looksay/_core.pyi describes.
 *
 * Big numbers cross to Python in hexadecimal, by way of GMP: Python reads and writes decimal in
 * quadratic time, and refuses more than a few thousand digits. */
#include <Python.h>
#include <gmp.h>
#include <sys/mman.h>

#include "looksay.h"

enum { DIGITS_BETWEEN_SIGNALS = 1 << 24, HUGE_PAGE = 1 << 21 };

/* For free(); NULL if memory runs out or the text is no number. */
static char *change_base(const char *text, int from, int to) {
    mpz_t number;
    bool valid = mpz_init_set_str(number, text, from) == 0;
    char *changed = valid ? malloc(mpz_sizeinbase(number, to) + 2) : NULL;
    if (changed) mpz_get_str(changed, to, number);
    mpz_clear(number);
    return changed;
}

static PyObject *new_integer(const char *decimal) {
    PyThreadState *thread = PyEval_SaveThread();
    char *hexadecimal = change_base(decimal, 10, 16);
    PyEval_RestoreThread(thread);
    PyObject *integer = hexadecimal ? PyLong_FromString(hexadecimal, NULL, 16) : PyErr_NoMemory();
    free(hexadecimal);
    return integer;
}

/* A call into the library, during which other Python threads run. */
typedef struct {
    const char *start;
    Py_ssize_t start_length;
    unsigned long long n, modulus;
    looksay_sequence *sequence;
    PyThreadState *thread;
} Call;

static bool parse_call(PyObject *args, Call *call) {
    *call = (Call){0};
    return PyArg_ParseTuple(args, "s#KK", &call->start, &call->start_length, &call->n,
                            &call->modulus);
}

/* Releases the GIL, even if it fails. */
static looksay_status begin_call(Call *call) {
    call->thread = PyEval_SaveThread();
    return looksay_new(&call->sequence, call->start, (size_t)call->start_length);
}

static bool end_call(Call *call, looksay_status status) {
    looksay_free(call->sequence);
    PyEval_RestoreThread(call->thread);
    if (status != LOOKSAY_OK && !PyErr_Occurred())
        PyErr_SetString(status == LOOKSAY_OUT_OF_MEMORY ? PyExc_MemoryError
                        : status == LOOKSAY_PAST_END    ? PyExc_IndexError
                                                        : PyExc_ValueError,
                        looksay_status_message(status));
    return !PyErr_Occurred() && PyErr_CheckSignals() == 0;
}

typedef struct {
    Call call;
    uint64_t length, copied, next_signal_check;
    PyObject *text;
} Digits;

/* A long term is fresh memory, and faulting that in a small page at a time takes several times
 * longer than writing it. */
static PyObject *new_string(uint64_t length) {
    PyObject *text =
        length >= PY_SSIZE_T_MAX ? PyErr_NoMemory() : PyUnicode_New((Py_ssize_t)length, '9');
    if (text && length >= 2 * (uint64_t)HUGE_PAGE) {
        Py_UCS1 *start = PyUnicode_1BYTE_DATA(text);
        size_t skipped = -(uintptr_t)start % HUGE_PAGE;
        madvise(start + skipped, (length - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    }
    return text;
}

/* The string is made only once digits arrive, so that a bad slice is not called a lack of memory.
 */
static bool copy_digits(void *user, const char *digits, size_t length) {
    Digits *term = user;
    if (term->copied >= term->next_signal_check) {
        PyEval_RestoreThread(term->call.thread);
        if (!term->text) term->text = new_string(term->length);
        bool go_on = term->text && PyErr_CheckSignals() == 0;
        term->call.thread = PyEval_SaveThread();
        if (!go_on) return false;
        term->next_signal_check = term->copied + DIGITS_BETWEEN_SIGNALS;
    }
    if (!term->text || length > term->length - term->copied) return false;
    memcpy(PyUnicode_1BYTE_DATA(term->text) + term->copied, digits, length);
    term->copied += length;
    return true;
}

static PyObject *digits(PyObject *Py_UNUSED(module), PyObject *args) {
    Digits term = {0};
    Call *call = &term.call;
    const char *hexadecimal_offset = NULL;
    unsigned long long count = 0;
    if (!PyArg_ParseTuple(args, "s#KzK", &call->start, &call->start_length, &call->n,
                          &hexadecimal_offset, &count))
        return NULL;
    char *offset = hexadecimal_offset ? change_base(hexadecimal_offset, 16, 10) : NULL;
    if (hexadecimal_offset && !offset) return PyErr_NoMemory();
    term.length = count;
    looksay_status status = begin_call(call);
    if (status == LOOKSAY_OK && !offset)
        status = looksay_size(call->sequence, call->n, &term.length);
    if (status == LOOKSAY_OK)
        status =
            looksay_stream(call->sequence, call->n, offset ? &(looksay_slice){offset, count} : NULL,
                           copy_digits, &term);
    free(offset);
    if (end_call(call, status)) return term.text ? term.text : PyUnicode_FromString("");
    Py_XDECREF(term.text);
    return NULL;
}

static PyObject *length(PyObject *Py_UNUSED(module), PyObject *args) {
    Call call;
    if (!parse_call(args, &call)) return NULL;
    char *decimal = NULL;
    looksay_status status = begin_call(&call);
    if (status == LOOKSAY_OK)
        status = looksay_length(call.sequence, call.n, call.modulus, &decimal);
    PyObject *result = end_call(&call, status) ? new_integer(decimal) : NULL;
    free(decimal);
    return result;
}

static bool append_new(PyObject *list, PyObject *item) {
    bool appended = item && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return appended && PyErr_CheckSignals() == 0;
}

static PyObject *counts(PyObject *Py_UNUSED(module), PyObject *args) {
    Call call;
    if (!parse_call(args, &call)) return NULL;
    char *decimals[10] = {0};
    looksay_status status = begin_call(&call);
    if (status == LOOKSAY_OK)
        status = looksay_counts(call.sequence, call.n, call.modulus, decimals);
    PyObject *pairs = end_call(&call, status) ? PyList_New(0) : NULL;
    for (int digit = 0; digit < 10; digit++) {
        if (pairs && decimals[digit] &&
            !append_new(pairs, Py_BuildValue("iN", digit, new_integer(decimals[digit]))))
            Py_CLEAR(pairs);
        free(decimals[digit]);
    }
    return pairs;
}

typedef struct {
    Call call;
    PyObject *list;
} Census;

static bool add_element(void *user, const looksay_element *element) {
    Census *census = user;
    PyEval_RestoreThread(census->call.thread);
    bool go_on = append_new(census->list, Py_BuildValue("ssN", element->name, element->digits,
                                                        new_integer(element->count)));
    census->call.thread = PyEval_SaveThread();
    return go_on;
}

static PyObject *elements(PyObject *Py_UNUSED(module), PyObject *args) {
    Census census;
    Call *call = &census.call;
    if (!parse_call(args, call)) return NULL;
    census.list = PyList_New(0);
    if (!census.list) return NULL;
    looksay_status status = begin_call(call);
    if (status == LOOKSAY_OK)
        status = looksay_elements(call->sequence, call->n, call->modulus, add_element, &census);
    if (!end_call(call, status)) Py_CLEAR(census.list);
    return census.list;
}

PyMODINIT_FUNC PyInit__core(void) {
    static PyMethodDef functions[] = {{"digits", digits, METH_VARARGS},
                                      {"length", length, METH_VARARGS},
                                      {"counts", counts, METH_VARARGS},
                                      {"elements", elements, METH_VARARGS},
                                      {0}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "looksay._core", .m_size = -1,
                                     .m_methods = functions};
    return PyModule_Create(&definition);
}
