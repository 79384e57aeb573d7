/* Tests a constraint puzzle's techniques against brute force. */
#ifndef CORE_TEACH_VERIFY_VERIFY_H
#define CORE_TEACH_VERIFY_VERIFY_H

#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

/* Adds a finding for each technique of each rule, from the request's seed and techniques. A fault
 * of the plugin's is a finding; only a limit abandons the work. */
void verify_constraints(pm_puzzle *puzzle, const struct request *request, struct result *result);

#endif
