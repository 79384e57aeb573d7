/* A run: one set of options, applied to any number of puzzles. The command (cli/main.c) and
 * pm_solve (pencilmark.c) both take these steps:
 *
 *     words --arguments_from--> arguments --run_prepare--> run            flags.h, options.c
 *     text  --batch_read------> a task for each puzzle                    batch.h
 *     task  --task_perform----> a result, written and sent to the client  task.h, client.h */
#ifndef LIBRARY_RUN_H
#define LIBRARY_RUN_H

#include "formats/read/read.h"
#include "formats/write/write.h"
#include "library/client.h"
#include "library/flags.h"
#include "library/puzzle/request.h"

/* The flags, understood and checked. */
struct options {
    struct request request;
    struct style style; /* `colour` waits until the output is open */
    const char *output; /* NULL for standard output */
    struct strings inputs;
    struct settings settings;

    uint64_t how_many;      /* to generate */
    bool has_designs;       /* that many on each puzzle of the input */
    bool picked_seed;       /* as none was given */
    uint64_t shard, shards; /* `shard` counts from 0 */
    size_t jobs;            /* 0 for one on each core */
    double seconds;
    size_t memory;
};

/* Start one zeroed, with its client. Once it is prepared, threads may share it. */
struct run {
    struct client client;
    struct options options;
    struct loader *loader;
    const pm_plugin *plugin; /* the one that the options name, or NULL */
    const char *plugin_name; /* as they do so */
};

/* How the puzzles have turned out. */
struct totals {
    uint64_t puzzles; /* every one that has a result */
    uint64_t negative, invalid, limited, interrupted;
};

/* Why a run can go no further. */
enum ending {
    ENDING_NONE,
    ENDING_STOPPED,       /* by the client's `interrupt` */
    ENDING_REFUSED,       /* the request itself cannot be met, which has been said */
    ENDING_OUT_OF_MEMORY, /* there was not even enough to report a limit */
    ENDING_WRITE_FAILED
};

/* Refuses a value that is out of range and flags that do not go together, and loads the plugin. */
void run_prepare(struct run *run, const struct arguments *arguments, bool has_input);

/* Says which seed --generate has picked, if it was given none. */
void tell_seed(const struct run *run);

/* The status of a run that was not interrupted. In report.c. */
pm_status run_status(const struct totals *totals, enum ending ending);

#endif
