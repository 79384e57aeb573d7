/* The parts that countdown.c joins. */
#ifndef COUNTDOWN_COUNTDOWN_H
#define COUNTDOWN_COUNTDOWN_H

#include <pencilmark/plugin.h>

extern const pm_strategy forward_pruned, backward;
extern const pm_generator dealer;

/* A range of targets, answered from the tables of `backward`. */
bool survey_targets(pm_search *search, void *data, uint8_t *fewest);

/* When two solutions count as one, and which do not count at all. */
const char *solution_key(void *data, const pm_move *moves, size_t count);

/* Each returns the first rule that an answer breaks. If there is none, checking leaves just its
 * outcome in `state`, and resuming every number that is left. Text that is not arithmetic at all is
 * refused as bad input. */
const char *check_answer(pm_puzzle *puzzle, const void *data, pm_node *answer, void *state);
const char *resume_answer(pm_puzzle *puzzle, void *data, pm_node *answer, void *state);

#endif
