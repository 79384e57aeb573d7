/* What `solve` tells the shell. */
#ifndef CLI_EXIT_CODE_H
#define CLI_EXIT_CODE_H

enum exit_code {
    EXIT_ANSWERED = 0,
    EXIT_NEGATIVE = 1, /* no solution, only a nearest value, a wrong answer, a failed check */
    EXIT_REFUSED = 2,  /* bad usage, bad input, or output that could not be written */
    EXIT_LIMIT = 3,
    EXIT_INTERRUPTED = 130
};

#endif
