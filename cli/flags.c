/* Every flag, in the order of --help. */
#include "cli/flags.h"

enum {
    ALL = 1U << MODE_ALL,
    PROPAGATE = 1U << MODE_PROPAGATE,
    COMPARE = 1U << MODE_COMPARE,
    SHOW = 1U << MODE_SHOW,
    GENERATE = 1U << MODE_GENERATE,
    VERIFY = 1U << MODE_VERIFY
};

const struct flag flags[FLAG_TOTAL] = {
    [FLAG_FIRST] = {"--first", NULL, "any solution, with no proof that it is the only one",
                    .mode = MODE_FIRST,
                    .heading = "Modes (with none: solve, and say if the solution is unique)"},
    [FLAG_ALL] = {"--all", NULL, "every solution, as it is found", .mode = MODE_ALL},
    [FLAG_COUNT] = {"--count", NULL, "the exact number of solutions", .mode = MODE_COUNT},
    [FLAG_PROPAGATE] = {"--propagate", NULL, "the pencil marks that deduction alone leaves",
                        .mode = MODE_PROPAGATE},
    [FLAG_COMPARE] = {"--compare", NULL, "techniques, or strategies, side by side",
                      .mode = MODE_COMPARE},
    [FLAG_EXPLAIN] = {"--explain", NULL, "every step with its reason, or why there is no solution",
                      .mode = MODE_EXPLAIN},
    [FLAG_WHY] = {"--why", "CELL=VALUE", "the steps that rule a value out, or force it",
                  .mode = MODE_WHY},
    [FLAG_HINT] = {"--hint", NULL, "the easiest next step; --hint=nudge keeps the value back",
                   .mode = MODE_HINT},
    [FLAG_CHECK] = {"--check", NULL, "judge the entries, or the answer, so far",
                    .mode = MODE_CHECK},
    [FLAG_GRADE] = {"--grade", NULL, "how hard the puzzle is", .mode = MODE_GRADE},
    [FLAG_SHOW] = {"--show", NULL, "the puzzle unsolved, to print or convert", .mode = MODE_SHOW},
    [FLAG_GENERATE] = {"--generate", "N", "make N new puzzles, shaped by --set",
                       .mode = MODE_GENERATE},
    [FLAG_VERIFY] = {"--verify", NULL, "test the plugin against brute force on these puzzles",
                     .mode = MODE_VERIFY},

    [FLAG_PLUGIN] = {"--plugin", "NAME", "the kind of puzzle; with a /, a shared object's path",
                     .heading = "Input and output"},
    [FLAG_SET] = {"--set", "KEY=VALUE", "set a key in every definition; VALUE is YAML"},
    [FLAG_FORMAT] = {"--format", "F", "text, json, html or svg; for puzzles, yaml or short too"},
    [FLAG_OUTPUT] = {"--output", "FILE", "write all or nothing; the extension picks the format",
                     .letter = 'o'},
    [FLAG_STATS] = {"--stats", NULL, "add nodes, failures, memo hits and time"},
    [FLAG_LIMIT] = {"--limit", "N", "stop --all after N solutions", .only_with = ALL},

    [FLAG_TECHNIQUES] = {"--techniques", "A,B", "deduce with these techniques only",
                         .not_with = SHOW, .heading = "Search"},
    [FLAG_BRANCHING] = {"--branching", "B", "weighted (the default), smallest or input",
                        .not_with = SHOW | PROPAGATE | COMPARE},
    [FLAG_STRATEGY] = {"--strategy", "NAME", "how to search a move puzzle", .not_with = SHOW},
    [FLAG_NO_MEMO] = {"--no-memo", NULL, "do without the memo table", .not_with = SHOW},

    [FLAG_NEEDS] = {"--needs", "TECHNIQUE", "puzzles whose hardest step is this technique",
                    .only_with = GENERATE, .heading = "Generating"},
    [FLAG_LEVEL] = {"--level", "LEVEL", "easy, medium, hard, expert or extreme",
                    .only_with = GENERATE},
    [FLAG_SEED] = {"--seed", "N", "the same seed gives the same puzzles",
                   .only_with = GENERATE | VERIFY},

    [FLAG_JOBS] = {"--jobs", "N", "threads for many puzzles (default: one for each core)",
                   .heading = "Batches and limits"},
    [FLAG_SHARD] = {"--shard", "I/N", "do only puzzles I, I+N, I+2N and so on"},
    [FLAG_TIMEOUT] = {"--timeout", "SECONDS", "time for each puzzle (default: no limit)"},
    [FLAG_MEMORY] = {"--memory", "MB", "memory for each puzzle (default: 1024)"},

    [FLAG_LIST_PLUGINS] = {"--list-plugins", NULL, "the kinds of puzzle that are installed",
                           .heading = "Information"},
    [FLAG_HELP] = {"--help", NULL, "this page; with --plugin, that plugin's keys and example",
                   .letter = 'h'},
    [FLAG_VERSION] = {"--version", NULL, "the version"},
};
