/* What the user gets for one result: its text, its messages, and its part in the exit code. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/output.h"
#include "cli/task.h"

struct report {
    struct text messages, results, appendix;
};

/* Words a result, whatever limit it has reached. If that fails, the result is changed to say why.
 * False if there is no memory even for that. */
bool report_compose(struct report *report, struct writer *writer, const struct task *task,
                    struct result *result);

void tally_count(struct tally *tally, const struct result *result);

#endif
