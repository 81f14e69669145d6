/* The module ninefold._core. */
#include "core.h"

static int add_techniques(PyObject *module) {
    PyObject *names = PyTuple_New(NINEFOLD_TECHNIQUE_COUNT);
    for (int k = 0; names && k < NINEFOLD_TECHNIQUE_COUNT; k++) {
        PyObject *name = PyUnicode_FromString(ninefold_technique_name(k));
        if (!name || PyTuple_SetItem(names, k, name)) Py_CLEAR(names);
    }
    int failed = PyModule_AddObjectRef(module, "TECHNIQUES", names);
    Py_XDECREF(names);
    return failed;
}

static int add_symmetries(PyObject *module) {
    PyObject *flags = PyDict_New();
    for (unsigned flag = 1; flags && flag <= NINEFOLD_ANTIDIAGONAL; flag *= 2) {
        PyObject *value = PyLong_FromUnsignedLong(flag);
        if (!value || PyDict_SetItemString(flags, ninefold_symmetry_name(flag), value))
            Py_CLEAR(flags);
        Py_XDECREF(value);
    }
    int failed = PyModule_AddObjectRef(module, "SYMMETRIES", flags);
    Py_XDECREF(flags);
    return failed;
}

PyMODINIT_FUNC PyInit__core(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "ninefold._core",
                                     .m_size = -1};
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddFunctions(module, text_functions) ||
                   PyModule_AddFunctions(module, search_functions) ||
                   PyModule_AddFunctions(module, array_functions) ||
                   PyModule_AddFunctions(module, result_functions) ||
                   PyModule_AddFunctions(module, check_functions) ||
                   PyModule_AddFunctions(module, logic_functions) ||
                   PyModule_AddFunctions(module, generate_functions) ||
                   PyModule_AddStringConstant(module, "VERSION", ninefold_version()) ||
                   PyModule_AddIntConstant(module, "MAX_THREADS", NINEFOLD_MAX_THREADS) ||
                   PyModule_AddObjectRef(module, "Capsule", (PyObject *)&PyCapsule_Type) ||
                   PyModule_AddIntMacro(module, SYMBOLS_STRIDE) || add_techniques(module) ||
                   add_symmetries(module)))
        Py_CLEAR(module);
    return module;
}
