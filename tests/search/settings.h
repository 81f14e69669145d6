/* Runs a check on every instruction set, engine and thread count. */
#ifndef TESTS_SEARCH_SETTINGS_H
#define TESTS_SEARCH_SETTINGS_H

#include "search/context.h"
#include "support/check.h"

/* The 512-lane logic, compiled without AVX-512 so that any CPU can run it. */
extern const BatchEngine nf_batch_wide;
static const Isa wide = {"512 lanes on baseline instructions", nf_single_baseline, &nf_batch_wide};

static inline void for_each_setting(void (*check)(ninefold_context *context)) {
    static const char *const isas[] = {"baseline", "avx2", "avx512", NULL};
    static const struct {
        const char *engine;
        unsigned threads;
    } ways[] = {{"single", 1}, {"batch", 1}, {"single", 2}, {"auto", 3}};
    for (size_t i = 0; i < COUNT_OF(isas); i++) {
        ninefold_context *context = NULL;
        assert_int_equal(ninefold_context_new(&context), NINEFOLD_OK);
        if (!isas[i]) context->isa = &wide;
        bool supported = !isas[i] || ninefold_set_isa(context, isas[i]) == NINEFOLD_OK;
        print_message(supported ? "checking %s\n" : "this CPU lacks %s\n",
                      isas[i] ? isas[i] : wide.name);
        for (size_t w = 0; supported && w < COUNT_OF(ways); w++) {
            if (!isas[i] && w != 1) continue;
            assert_int_equal(ninefold_set_engine(context, ways[w].engine), NINEFOLD_OK);
            assert_int_equal(ninefold_set_threads(context, ways[w].threads), NINEFOLD_OK);
            check(context);
        }
        ninefold_context_free(context);
    }
}

#endif
