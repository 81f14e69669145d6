/* The two problems that Ninefold grew from, with LeetCode's own signatures. */
#ifndef LEETCODE_H
#define LEETCODE_H

/* Fills the blanks ('.') in place. A board without exactly one solution is left as it is. */
void solveSudoku(char **board, int boardSize, int *boardColSize);

/* Term n of the look-and-say sequence, for the caller to free(). NULL if n is below 1 or the term
 * cannot be held, which is taken to be so from half the machine's memory. */
char *countAndSay(int n);

#endif
