/* The techniques' names, and their places on Sudoku Explainer's scale. */
#include "logic/step.h"

static const struct {
    const char *name;
    uint8_t rating;
} techniques[NINEFOLD_TECHNIQUE_COUNT] = {
    [NINEFOLD_NO_TECHNIQUE] = {"none", 0},
    [NINEFOLD_FULL_HOUSE] = {"Full house", 10},
    [NINEFOLD_HIDDEN_SINGLE] = {"Hidden single", 12},
    [NINEFOLD_DIRECT_POINTING] = {"Direct pointing", 17},
    [NINEFOLD_DIRECT_CLAIMING] = {"Direct claiming", 19},
    [NINEFOLD_DIRECT_HIDDEN_PAIR] = {"Direct hidden pair", 20},
    [NINEFOLD_NAKED_SINGLE] = {"Naked single", 23},
    [NINEFOLD_DIRECT_HIDDEN_TRIPLE] = {"Direct hidden triple", 25},
    [NINEFOLD_POINTING] = {"Pointing", 26},
    [NINEFOLD_CLAIMING] = {"Claiming", 28},
    [NINEFOLD_NAKED_PAIR] = {"Naked pair", 30},
    [NINEFOLD_X_WING] = {"X-Wing", 32},
    [NINEFOLD_HIDDEN_PAIR] = {"Hidden pair", 34},
    [NINEFOLD_NAKED_TRIPLE] = {"Naked triple", 36},
    [NINEFOLD_SWORDFISH] = {"Swordfish", 38},
    [NINEFOLD_HIDDEN_TRIPLE] = {"Hidden triple", 40},
    [NINEFOLD_XY_WING] = {"XY-Wing", 42},
    [NINEFOLD_XYZ_WING] = {"XYZ-Wing", 44},
    [NINEFOLD_UNIQUE_RECTANGLE] = {"Unique rectangle", 45},
    [NINEFOLD_UNIQUE_LOOP] = {"Unique loop", 46},
    [NINEFOLD_NAKED_QUAD] = {"Naked quad", 50},
    [NINEFOLD_JELLYFISH] = {"Jellyfish", 52},
    [NINEFOLD_HIDDEN_QUAD] = {"Hidden quad", 54},
    [NINEFOLD_BUG] = {"BUG", 56},
    [NINEFOLD_ALIGNED_PAIR_EXCLUSION] = {"Aligned pair exclusion", 62},
    [NINEFOLD_X_CYCLE] = {"X-cycle", 65},
    [NINEFOLD_Y_CYCLE] = {"Y-cycle", 65},
    [NINEFOLD_X_CHAIN] = {"X-chain", 66},
    [NINEFOLD_XY_CYCLE] = {"XY-cycle", 70},
    [NINEFOLD_FORCING_CHAIN] = {"Forcing chain", 70},
    [NINEFOLD_ALIGNED_TRIPLE_EXCLUSION] = {"Aligned triple exclusion", 75},
    [NINEFOLD_NISHIO] = {"Nishio", 75},
    [NINEFOLD_CELL_FORCING_CHAINS] = {"Cell forcing chains", 80},
    [NINEFOLD_REGION_FORCING_CHAINS] = {"Region forcing chains", 80},
    [NINEFOLD_DYNAMIC_FORCING_CHAINS] = {"Dynamic forcing chains", 85},
    [NINEFOLD_DYNAMIC_FORCING_CHAINS_PLUS] = {"Dynamic forcing chains plus", 90},
    [NINEFOLD_NESTED_FORCING_CHAINS] = {"Nested forcing chains", 95},
};

int nf_base_rating(ninefold_technique technique) { return techniques[technique].rating; }

const char *ninefold_technique_name(ninefold_technique technique) {
    return techniques[(unsigned)technique < NINEFOLD_TECHNIQUE_COUNT ? technique : 0].name;
}

static bool same_letters(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " -_"), b += strspn(b, " -_");
        if (!*a || !*b || (*a | 32) != (*b | 32)) return !*a && !*b;
    }
}

ninefold_technique ninefold_technique_named(const char *name) {
    for (ninefold_technique technique = 1; name && technique < NINEFOLD_TECHNIQUE_COUNT;
         technique++)
        if (same_letters(name, techniques[technique].name)) return technique;
    return NINEFOLD_NO_TECHNIQUE;
}

static const struct {
    const char *name;
    unsigned hardest;
} levels[] = {{"easy", 15}, {"medium", 25}, {"hard", 44}, {"expert", 75}, {"extreme", 0}};

const char *ninefold_level_name(unsigned rating) {
    int level = 0;
    while (levels[level].hardest && rating > levels[level].hardest) level++;
    return levels[level].name;
}

bool ninefold_level_range(const char *name, unsigned *easiest, unsigned *hardest) {
    for (size_t level = 0; name && level < sizeof levels / sizeof *levels; level++) {
        if (!same_letters(name, levels[level].name)) continue;
        *easiest = level ? levels[level - 1].hardest + 1 : 0;
        *hardest = levels[level].hardest;
        return true;
    }
    return false;
}
