/* Conway's names for the atoms. */
#ifndef LOOKSAY_NAMES_H
#define LOOKSAY_NAMES_H

enum { NEPTUNIUM = 93, PLUTONIUM = 94, EXOTIC = 95 };

/* 1 to PLUTONIUM, or EXOTIC. */
int ls_atomic_number(const char *digits);

const char *ls_element_name(int atomic_number);

#endif
