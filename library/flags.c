/* Every flag, in the order of --help. */
#include "library/flags.h"

enum {
    SOLVE = 1U << MODE_SOLVE | 1U << MODE_FIRST,
    TRACE = 1U << MODE_TRACE,
    ALL = 1U << MODE_ALL,
    COUNT = 1U << MODE_COUNT,
    PROPAGATE = 1U << MODE_PROPAGATE,
    COMPARE = 1U << MODE_COMPARE,
    SHOW = 1U << MODE_SHOW,
    GENERATE = 1U << MODE_GENERATE,
    VERIFY = 1U << MODE_VERIFY
};

const struct flag flags[] = {
    {"--first", .help = "any solution, with no proof that it is the only one", .mode = MODE_FIRST,
     .heading = "Modes (with none: solve, and say if the solution is unique)"},
    {"--all", .help = "every solution, as it is found", .mode = MODE_ALL},
    {"--count", .help = "the exact number of solutions", .mode = MODE_COUNT},
    {"--propagate", .help = "the pencil marks that deduction alone leaves", .mode = MODE_PROPAGATE},
    {"--compare", .help = "techniques or strategies side by side; or --compare=search",
     .mode = MODE_COMPARE, .may_attach = true},
    {"--trace", .help = "the engine at work: each filter's run, decision and failure",
     .mode = MODE_TRACE},
    {"--explain", .help = "every step with its reason, or why there is no solution",
     .mode = MODE_EXPLAIN},
    {"--why", "CELL=VALUE", .help = "the steps that rule a value out, or force it",
     .mode = MODE_WHY},
    {"--hint", .help = "the easiest next step; --hint=nudge keeps the value back",
     .mode = MODE_HINT, .may_attach = true},
    {"--check", .help = "judge the entries, or the answer, so far", .mode = MODE_CHECK},
    {"--grade", .help = "how hard the puzzle is", .mode = MODE_GRADE},
    {"--show", .help = "the puzzle unsolved, to print or convert", .mode = MODE_SHOW},
    {"--generate", "N", .help = "make N new puzzles, shaped by --set or on FILE's design",
     .mode = MODE_GENERATE},
    {"--verify", .help = "test the plugin against brute force on these puzzles",
     .mode = MODE_VERIFY},

    {"--plugin", "NAME", .help = "the kind of puzzle; with a /, a shared object's path",
     .heading = "Input and output"},
    {"--set", "KEY=VALUE", .help = "set a key in every definition; VALUE is YAML"},
    {"--format", "F", .help = "text, json, html, svg or flatzinc; for puzzles, yaml or short"},
    {"--output", "FILE", .help = "write all or nothing; the extension picks the format",
     .letter = 'o'},
    {"--stats", .help = "add nodes, failures, memo hits and time", .not_with = SHOW | GENERATE},
    {"--limit", "N", .help = "stop --all after N solutions, or --trace after N events",
     .only_with = ALL | TRACE},
    {"--shortest", NULL, .help = "keep --all and --count to the fewest moves",
     .only_with = ALL | COUNT},

    {"--techniques", "A,B", .help = "deduce with these techniques only",
     .not_with = SHOW | GENERATE, .heading = "Search"},
    {"--branching", "B", .help = "weighted (the default), smallest, input or degree",
     .not_with = SHOW | GENERATE | PROPAGATE | COMPARE},
    {"--lookahead", "L", .help = "search as textbooks do: none, forward or arc",
     .only_with = SOLVE | ALL | COUNT | PROPAGATE | TRACE},
    {"--require", "C", .help = "--verify fails less consistency than this: bounds or domain",
     .only_with = VERIFY},
    {"--strategy", "NAME", .help = "how to search a move puzzle", .not_with = SHOW | GENERATE},
    {"--no-memo", .help = "do without the memo table", .not_with = SHOW | GENERATE},

    {"--needs", "TECHNIQUE", .help = "puzzles whose hardest step is this technique",
     .only_with = GENERATE, .heading = "Setting"},
    {"--level", "LEVEL", .help = "easy, medium, hard, expert or extreme", .only_with = GENERATE},
    {"--seed", "N", .help = "the same seed gives the same puzzles, or search", .not_with = SHOW},
    {"--distinct", .help = "no puzzle twice", .only_with = GENERATE},
    {"--booklet", .help = "the puzzles as pages to print, with the solutions at the back",
     .only_with = SHOW | GENERATE},
    {"--title", "TEXT", .help = "the booklet's title", .only_with = SHOW | GENERATE},

    {"--jobs", "N", .help = "threads for many puzzles (default: one for each core)",
     .heading = "Batches and limits"},
    {"--shard", "I/N", .help = "do only puzzles I, I+N, I+2N and so on"},
    {"--timeout", "SECONDS", .help = "time for each puzzle (default: no limit)"},
    {"--memory", "MB", .help = "memory for each puzzle (default: 1024)"},

    {"--list-plugins", .help = "the kinds of puzzle that are installed", .heading = "Information"},
    {"--help", .help = "this page; with --plugin, that plugin's keys and example", .letter = 'h'},
    {"--version", .help = "the version"},
};

const size_t flag_count = sizeof flags / sizeof *flags;
