/* All that a run sends out: results, messages and progress, and in the end its exit code.
 * One thread at a time may use it: the one whose turn it is (see pool.h). */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/destination.h"
#include "cli/exit_code.h"
#include "cli/progress.h"
#include "formats/write/write.h"

enum channel { CHANNEL_RESULTS, CHANNEL_MESSAGES, CHANNEL_APPENDIX };

/* How the puzzles have turned out. */
struct tally {
    uint64_t puzzles; /* every one that has a result */
    uint64_t negative, invalid, limited, interrupted;
};

/* Why nothing more may be sent. */
enum ending {
    ENDING_NONE,
    ENDING_STOPPED,       /* by Ctrl-C */
    ENDING_REFUSED,       /* the request itself cannot be met, which has been said */
    ENDING_OUT_OF_MEMORY, /* there was not even enough to report a limit */
    ENDING_WRITE_FAILED
};

struct output {
    const struct style *style;
    struct destination destination;
    bool at_terminal;
    bool has_results;
    int appendix; /* a temporary file, since a booklet may be of any length; 0 until needed */
    struct progress progress;
    struct tally tally;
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
enum exit_code output_finish(struct output *output, struct workspace *workspace);

#endif
