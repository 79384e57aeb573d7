/* --check, for move puzzles. */
#ifndef CORE_MOVES_CHECK_H
#define CORE_MOVES_CHECK_H

#include "core/moves/inquiry.h"

/* Judges the definition's `answer`, and asks the inquiry how much nearer it could have come. */
void check_answer(struct inquiry *inquiry, struct result *result);

#endif
