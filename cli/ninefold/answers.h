/* `check --answer`: whether each answer completes its puzzle. */
#ifndef CLI_ANSWERS_H
#define CLI_ANSWERS_H

/* Returns the exit status. */
int check_answers(void);

#endif
