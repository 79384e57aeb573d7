/* A player's answer: an expression, or steps such as "50 * 8 = 400". */
#ifndef COUNTDOWN_ANSWER_H
#define COUNTDOWN_ANSWER_H

#include <pencilmark/plugin.h>

/* Returns the first rule that the answer breaks. If there is none, leaves just its outcome in
 * `state`. Text that is not arithmetic at all is refused as bad input. */
const char *check_answer(pm_puzzle *puzzle, const void *data, pm_node *answer, void *state);

#endif
