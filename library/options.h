/* The flags, understood and checked. */
#ifndef LIBRARY_OPTIONS_H
#define LIBRARY_OPTIONS_H

#include "formats/read/read.h"
#include "formats/write/write.h"
#include "library/flags.h"
#include "library/puzzle/request.h"

struct options {
    struct request request;
    struct style style; /* `colour` waits until the output is open */
    const char *output; /* NULL for standard output */
    struct strings inputs;
    struct settings settings;

    uint64_t how_many;      /* to generate */
    bool picked_seed;       /* as none was given */
    uint64_t shard, shards; /* `shard` counts from 0 */
    size_t jobs;            /* 0 for one on each core */
    double seconds;
    size_t memory;
};

/* Refuses a value that is out of range, and flags that do not go together. */
struct options options_from(const struct arguments *arguments);

#endif
