/* --check, for move puzzles. */
#ifndef CORE_STATE_CHECK_H
#define CORE_STATE_CHECK_H

#include "core/state/inquiry.h"

/* Judges the definition's `answer`, and asks the inquiry how much nearer it could have come. */
void check_answer(struct inquiry *inquiry, struct result *result);

#endif
