/* Tests a constraint puzzle's techniques against brute force. */
#ifndef CORE_TEACH_VERIFY_VERIFY_H
#define CORE_TEACH_VERIFY_VERIFY_H
#include "core/base/finding.h"
#include "core/search/ladder.h"

/* Adds a finding for each chosen technique. A fault of the plugin's is a finding; only a limit
 * abandons the work. */
void verify_constraints(const struct model *model, rung_set chosen, uint64_t seed,
                        struct findings *findings);

#endif
