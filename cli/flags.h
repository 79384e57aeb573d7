/* The table of flags, which both the parser and --help read. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "library/puzzle/request.h"

enum flag_id {
    FLAG_FIRST,
    FLAG_ALL,
    FLAG_COUNT,
    FLAG_PROPAGATE,
    FLAG_COMPARE,
    FLAG_EXPLAIN,
    FLAG_WHY,
    FLAG_HINT,
    FLAG_CHECK,
    FLAG_GRADE,
    FLAG_SHOW,
    FLAG_GENERATE,
    FLAG_VERIFY,
    FLAG_PLUGIN,
    FLAG_SET,
    FLAG_FORMAT,
    FLAG_OUTPUT,
    FLAG_STATS,
    FLAG_LIMIT,
    FLAG_TECHNIQUES,
    FLAG_BRANCHING,
    FLAG_STRATEGY,
    FLAG_NO_MEMO,
    FLAG_NEEDS,
    FLAG_LEVEL,
    FLAG_SEED,
    FLAG_JOBS,
    FLAG_SHARD,
    FLAG_TIMEOUT,
    FLAG_MEMORY,
    FLAG_LIST_PLUGINS,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_TOTAL
};

struct flag {
    const char *name;
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *help;
    const char *heading; /* in --help, if a group starts here */
    char letter;         /* its short form, if any */
    enum mode mode;      /* the mode that it picks; MODE_SOLVE if it picks none */
    unsigned only_with;  /* a set of modes, as bits; 0 for all */
    unsigned not_with;
};

extern const struct flag flags[FLAG_TOTAL];

#endif
