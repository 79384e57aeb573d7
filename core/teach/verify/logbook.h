/* A note of the call that a filter is in, for whoever finds the wreck if it never comes out. */
#ifndef CORE_TEACH_VERIFY_LOGBOOK_H
#define CORE_TEACH_VERIFY_LOGBOOK_H

#include "core/base/finding.h"
#include "core/engine/store.h"

struct logbook {
    atomic_ulong calls; /* odd while one is under way */
    const struct constraint *constraint;
    const pm_technique *technique;
    struct observer observer; /* makes these notes for a store */
    pm_set marks[];           /* the model's `words`, of which only the scope's count */
};

/* Each does nothing with a NULL logbook. */
struct observer *logbook_observer(struct logbook *logbook);
void logbook_enter(struct logbook *logbook, const struct constraint *constraint,
                   const pm_technique *technique, const pm_domain *domains);
void logbook_leave(struct logbook *logbook);

/* The finding on a plugin whose work ended in a `fault`, such as "crashes". */
struct finding logbook_finding(const struct logbook *logbook, const struct model *model,
                               const char *fault);

#endif
