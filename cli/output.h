/* All that a run sends out: results, messages and progress, and in the end its exit code.
 * One thread at a time may use it: the one whose turn it is (see pool.h). */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/destination.h"
#include "cli/progress.h"
#include "library/run.h"

struct output {
    struct workspace *workspace; /* the run's */
    const struct style *style;
    struct destination destination;
    bool at_terminal;
    bool has_results;
    int appendix; /* a temporary file, since a booklet may be of any length; 0 until needed */
    struct progress progress;
    struct totals totals;
    enum ending ending;
    int write_error;        /* an errno */
    const char *unwritable; /* what met it */
};

void output_send(struct output *output, enum channel channel, const char *bytes, size_t length);

/* `budget` is that of the puzzle in hand, or NULL between puzzles. */
void output_show_progress(struct output *output, const struct budget *budget);

/* Stops all work. Whatever is sent after this is dropped, so that the results have no gap. */
void output_end(struct output *output, enum ending ending);

/* Completes the document, settles what becomes of a file, and says what needs saying. */
pm_status output_finish(struct output *output);

#endif
