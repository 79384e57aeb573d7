/* Tests a constraint puzzle's techniques against brute force. */
#ifndef CORE_TEACH_VERIFY_VERIFY_H
#define CORE_TEACH_VERIFY_VERIFY_H
#include "core/base/finding.h"
#include "core/search/ladder.h"
#include "core/teach/verify/logbook.h"

struct examination {
    rung_set chosen;
    uint64_t seed;
    enum consistency required; /* a technique with less fails */
    struct logbook *logbook;   /* may be NULL */
};

/* Adds a finding for each chosen technique. A fault of the plugin's is a finding; only a limit
 * abandons the work. */
void verify_constraints(const struct model *model, struct examination examination,
                        struct findings *findings);

#endif
