/* All that a Pencilmark plugin may see. docs/writing-plugins.md is the tutorial.
 *
 * Memory:  whatever a pm_ function returns belongs to the puzzle, and is never yours to free. Text,
 *          arrays and pm_cells that you pass in are copied. `data`, and what your other structs
 *          point to, is not, and must last as long as the puzzle.
 * Errors:  no function returns one. On bad input, misuse or lack of memory it leaves your callback
 *          by longjmp, so hold nothing that needs freeing (in C++, nothing with a destructor).
 * Threads: a puzzle stays on one thread, but several puzzles run at once: keep no mutable globals.
 * Growth:  structs that you fill in begin with their size and only ever grow at the end. Fields
 *          that you leave out read as zero. */
#ifndef PENCILMARK_PLUGIN_H
#define PENCILMARK_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#define PM_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define PM_EXPORT __attribute__((visibility("default")))
#endif
#define PM_NORETURN __attribute__((noreturn))
#define PM_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#pragma GCC visibility push(default)

#define PM_INTERFACE 1

typedef struct pm_puzzle pm_puzzle;   /* the puzzle being built, drawn or generated */
typedef struct pm_node pm_node;       /* a piece of a definition, which knows its place in a file */
typedef struct pm_context pm_context; /* one call of one filter */

/* Zeroed memory, and formatted text. From `build`, `prepare`, `begin`, `expand`, `survey` and `key`
 * they last as long as the puzzle. From any other callback, only until its result has been used. */
void *pm_alloc(pm_puzzle *puzzle, size_t count, size_t size);
const char *pm_format(pm_puzzle *puzzle, const char *format, ...) PM_PRINTF(2);

/* ---- Reading a definition. Each getter refuses what it cannot read, and says where. ---- */

bool pm_has(pm_node *map, const char *key);
pm_node *pm_get(pm_node *map, const char *key);
int64_t pm_int(pm_node *node, int64_t min, int64_t max);
bool pm_bool(pm_node *node);
const char *pm_text(pm_node *node);
bool pm_is_list(const pm_node *node); /* as written, before pm_list splits any text */

/* The items of a list, or the words of a text such as "7 8 50" or "7, 8, 50". */
pm_node **pm_list(pm_node *node, size_t min, size_t max, size_t *count);

/* The cells of a rectangular grid in reading order, however it was typed. Every way of writing a
 * block reads as "X", and of an empty cell as ".". `options` is any of these, or 0. */
enum {
    PM_ZERO_IS_EMPTY = 1, /* 0 is another way to write an empty cell */
    PM_PACKED = 2         /* cells need no spaces between them, and one line may hold a square */
};
pm_node **pm_grid(pm_node *node, unsigned options, int *rows, int *columns);

/* The variable with the name that `node` holds, in any letter case. */
int pm_find_variable(pm_puzzle *puzzle, pm_node *node);

/* Messages with file, line, column and caret. A slice points at some bytes of a node's text. */
PM_NORETURN void pm_fail(const pm_node *node, const char *format, ...) PM_PRINTF(2);
void pm_warn(const pm_node *node, const char *format, ...) PM_PRINTF(2);
pm_node *pm_slice(pm_node *node, size_t offset, size_t length);

/* For short forms and generators: sets a key, and makes text whose errors point at `origin`. */
void pm_put(pm_node *map, const char *key, pm_node *value);
pm_node *pm_make(const pm_node *origin, const char *format, ...) PM_PRINTF(2);

/* ---- Sets of values. Bit v stands for the value v, from 0 to 63, in every variable. ---- */

typedef uint64_t pm_set;

static inline pm_set pm_only(int64_t value) /* empty if the value is outside 0 to 63 */
{
    return value >= 0 && value < 64 ? (pm_set)1 << value : 0;
}

static inline bool pm_is_single(pm_set set)
{
    return set && !(set & (set - 1));
}

static inline int pm_min(pm_set set) /* the set must not be empty */
{
    return __builtin_ctzll(set);
}

static inline int pm_max(pm_set set) /* the set must not be empty */
{
    return 63 - __builtin_clzll(set);
}

/* ---- Constraint puzzles. Call the pm_add_ functions, pm_place and pm_name from `build`. ---- */

/* Variables are numbered from 0 in the order added. The format gives the name. */
int pm_add_variable(pm_puzzle *puzzle, int min, int max, const char *format, ...) PM_PRINTF(4);

/* A given is part of the puzzle. An entry is the player's, so --check and --hint judge it. */
typedef enum pm_origin { PM_GIVEN = 1, PM_ENTRY } pm_origin;
void pm_place(pm_puzzle *puzzle, int variable, int value, pm_origin origin);

/* The kernel makes these, and only it may change them. Read them afresh in every call: while it
 * looks for a misprint, it tries other numbers in clues, and leaves clues out. */
typedef struct pm_constraint {
    size_t count;     /* how many variables it has */
    int64_t number;   /* a sum, a distance: whatever one number it needs, or 0 */
    const void *data; /* anything else that it needs */
    const char *name; /* never NULL while explaining */
    bool left_out;    /* its own callbacks then rest, so only an implied rule need look at this */
} pm_constraint;

/* Removes values from `domains`, one for each of the constraint's variables, none empty. It
 * reports a contradiction by emptying one or returning false. It keeps no state between calls. */
typedef bool pm_filter(pm_context *context, const pm_constraint *constraint, pm_set *domains);

typedef enum pm_level { PM_EASY = 1, PM_MEDIUM, PM_HARD, PM_EXPERT, PM_EXTREME } pm_level;

typedef struct pm_technique {
    size_t size;
    const char *name;    /* as --techniques and --explain call it */
    const char *summary; /* a sentence on what it does */
    pm_level level;      /* PM_EASY to PM_HARD; easier techniques are tried first */
    int rank;            /* orders those of one level; the stock ones use 10, 20 and 30 */
    bool exact;          /* one call leaves no unsupported value, so solving uses it alone */
    pm_filter *filter;
} pm_technique;

/* A type of constraint. With no techniques it gets `try-values`, which filters by calling `holds`.
 *
 * An implied rule follows from the other constraints, and serves only to deduce more. It gets no
 * `try-values`, and only --verify calls its `holds`. While a clue is changed or left out it is set
 * aside, unless `reads_clues` says that it goes by the clues' own `number` and `left_out`. */
typedef struct pm_rule {
    size_t size;
    const char *name;
    bool implied;
    bool reads_clues;
    bool (*holds)(const pm_constraint *constraint, const int *values);
    const pm_technique *const *techniques; /* ends with NULL */
    /* Optional, and only to save a search: false if the clues' numbers alone show that there is no
     * solution. What it gives to pm_say is the message. */
    bool (*precheck)(pm_context *context, const pm_constraint *constraint);
} pm_rule;

/* No variable may be in a constraint twice. If the user lists them, check that and call pm_fail. */
pm_constraint *pm_add_constraint(pm_puzzle *puzzle, const pm_rule *rule, const int *variables,
                                 size_t count, int64_t number, const void *data);

/* The stock constraints. NULL coefficients are all 1. A table has `rows` tuples of `count`. */
typedef enum pm_relation { PM_EQUAL, PM_AT_MOST, PM_AT_LEAST } pm_relation;
pm_constraint *pm_add_different(pm_puzzle *puzzle, const int *variables, size_t count);
pm_constraint *pm_add_different_sum(pm_puzzle *puzzle, const int *variables, size_t count, int sum);
pm_constraint *pm_add_linear(pm_puzzle *puzzle, const int *variables, size_t count,
                             const int64_t *coefficients, pm_relation relation, int64_t total);
pm_constraint *pm_add_table(pm_puzzle *puzzle, const int *variables, size_t count,
                            const int *tuples, size_t rows);

/* Names a constraint for explanations. When there is no solution, the kernel leaves named ones out
 * (of a sum of different values, just the sum) to learn which are to blame. */
typedef enum pm_role {
    PM_LABEL, /* only a name: it is never left out, nor is one with no name */
    PM_LAW,   /* a rule of the puzzle: a conflict may list it */
    PM_CLUE   /* printed in the puzzle: it may also be the misprint; no two share a name */
} pm_role;
void pm_name(pm_constraint *constraint, pm_role role, const char *format, ...) PM_PRINTF(3);

/* For a filter. After each deduction, pm_say its reason; the kernel adds "so D1 is 8". It also puts
 * `domains` back as they were, so that each deduction stands alone and it can pick the clearest.
 * Before returning false, say why. Unless pm_explaining, pm_say and pm_cite do nothing. */
bool pm_explaining(const pm_context *context);
void pm_say(pm_context *context, const char *format, ...) PM_PRINTF(2);
void pm_cite(pm_context *context, const pm_constraint *clue); /* the next pm_say rests on it */
const char *pm_variable_name(const pm_context *context, size_t index); /* index into `domains` */
void *pm_scratch(pm_context *context, size_t count, size_t size); /* zeroed; for this call only */

/* For `repair`: proposes that one slip put these numbers wrong. The kernel tests it. */
void pm_propose_repair(pm_puzzle *puzzle, pm_constraint *const *clues, const int64_t *numbers,
                       size_t count);

/* ---- Pictures. Call these from `draw`: the grid, and then each cell that is not blank. ---- */

typedef enum pm_cell_kind {
    PM_BLANK,    /* nothing but its `text`, if any */
    PM_BLOCK,    /* dark; split by a diagonal to show the numbers of `down` and `across`, if any */
    PM_VARIABLE, /* the value or the pencil marks of `variable` */
    PM_CHOICE    /* shows `text` when `variable` is `value`, and a dot while it still may be */
} pm_cell_kind;

typedef struct pm_cell {
    size_t size;
    pm_cell_kind kind;
    int variable;
    int value;
    const char *text; /* in a PM_VARIABLE, a small label in the corner */
    const pm_constraint *down;
    const pm_constraint *across;
    const pm_constraint *cage; /* a dashed line round the cells that share it, and its number */
    int region;                /* a heavy line runs between cells that differ in this */
    bool shaded;
    const char *sign_right; /* a character or two on the edge, such as "<" */
    const char *sign_below;
} pm_cell;

/* Rows and columns are labelled counting on from the first label: "A", "0", "r1", or NULL. */
void pm_draw_grid(pm_puzzle *puzzle, int rows, int columns, const char *first_row,
                  const char *first_column);
void pm_draw_cell(pm_puzzle *puzzle, int row, int column, const pm_cell *cell);

/* ---- Move puzzles. ---- */

/* A state is a fixed number of bytes, aligned to 8 and compared in full: give each position one
 * form, with any padding zero. A move is any number that tells it from the others in its state. */
typedef uint64_t pm_move;
typedef struct pm_search pm_search; /* collects what a move generator offers */

/* Call these from `build`. No game lasts more than `longest` moves; 0 means that there is no such
 * bound, and states may recur. `goal` is in words, or NULL. A puzzle with `values` aims at a target
 * or, if `range` is not 0, asks which of that many targets can be made, counting up from it. */
void pm_start(pm_puzzle *puzzle, const void *state, size_t size, size_t longest, const char *goal);
void pm_aim(pm_puzzle *puzzle, uint64_t target, size_t range);

/* Calls pm_offer for each move that can be made in `state`: the same ones, in order, every time. */
typedef void pm_expand(pm_search *search, void *data, const void *state);
void pm_offer(pm_search *search, pm_move move, const void *next);

/* An optional, quicker way to search. Without `begin` it offers some of the rules' moves, and may
 * keep notes after the bytes of each state, which start as zero and which the memo ignores. With
 * `begin` it has states and moves of its own, and offers them with pm_leap. */
typedef struct pm_strategy {
    size_t size;
    const char *name; /* as --strategy calls it */
    const char *summary;
    /* Called before each use. Returns the size of its states, or 0 to leave the work to the rules.
     * If `listing`, it must come upon every distinct solution, and not just a shortest one. */
    size_t (*prepare)(void *data, bool listing);
    pm_expand *expand;
    /* Offers the first states of a search for any value from `low` to `high`, or for the goal. */
    void (*begin)(pm_search *search, void *data, uint64_t low, uint64_t high);
    /* Writes the rules' moves for a finished list of leaps: as many as their weights add up to. */
    void (*translate)(void *data, const pm_move *leaps, size_t count, pm_move *moves);
    /* Optional: sets the fewest moves for the targets of a range, which start at UINT8_MAX. Returns
     * true if those it has not set cannot be made, or false to have each of them searched for. */
    bool (*survey)(pm_search *search, void *data, uint8_t *fewest);
} pm_strategy;

/* A leap stands for `weight` of the rules' moves, maybe none. A NULL `next` finishes the search. */
void pm_leap(pm_search *search, pm_move leap, const void *next, unsigned weight);

/* Call this during long work, with the number of inner steps. At a limit, it does not return. */
void pm_spend(pm_search *search, size_t steps);

enum { PM_MOST_VALUES = 64 }; /* how many `values` has room for */

/* The rules, which are also the strategy `forward`. Give `expand`, both kinds of words, and either
 * `is_goal` or `values`. The rest is optional. */
typedef struct pm_moves {
    size_t size;
    pm_expand *expand;
    const char *(*move_words)(pm_puzzle *puzzle, const void *data, const void *state, pm_move move);
    const char *(*state_words)(pm_puzzle *puzzle, const void *data, const void *state);
    bool (*is_goal)(const void *data, const void *state);
    /* Writes the values that a state has made, and returns how many. If no state has the target,
     * the answer is the nearest value, then the one in fewer moves, then the lower. */
    size_t (*values)(const void *data, const void *state, uint64_t *values);
    /* Makes one move as `expand` would, for quicker replaying. False if it is not legal. */
    bool (*play)(const void *data, const void *state, pm_move move, void *next);
    const pm_strategy *const *strategies; /* ends with NULL; the last that serves is the default */
    /* Text, good until the next call, that two solutions share if they count as one; or NULL if
     * this one does not count. Without it, each way to a goal that repeats no state counts. */
    const char *(*key)(void *data, const pm_move *moves, size_t count);
    /* Plays the user's `answer` on `state`, a copy of the start. Returns its fault, or NULL.
     * Without it, an answer is a list of moves in the words of `move_words`. */
    const char *(*check)(pm_puzzle *puzzle, const void *data, pm_node *answer, void *state);
    /* A whole solution on one line, or NULL. It makes `value`, if the puzzle has values. */
    const char *(*expression)(pm_puzzle *puzzle, const void *data, const pm_move *moves,
                              size_t count, uint64_t value);
    /* For --grade. Without it, up to 2 moves is easy, 3 medium, 4 hard, and more expert. */
    pm_level (*level)(const void *data, size_t fewest_moves);
} pm_moves;

/* ---- Generating. The kernel anneals a draft until its techniques solve it. ---- */

/* From 0 to bound - 1. The same seed gives the same numbers on every machine. */
uint32_t pm_random(pm_puzzle *puzzle, uint32_t bound);

typedef struct pm_generator {
    size_t size;
    const char *keys; /* what --set may ask for, in the form of pm_plugin.keys */
    /* A random draft of `*size` bytes from pm_alloc. The kernel copies it, so it holds no pointers.
     * `shape` has the keys that were set. A constraint puzzle's draft must have a solution. */
    void *(*propose)(pm_puzzle *puzzle, pm_node *shape, size_t *size);
    /* Optional: a small change, best made near a variable that `marks` leaves open. */
    void (*mutate)(pm_puzzle *puzzle, void *draft, const pm_set *marks);
    /* Writes the draft with pm_put, for `build` to read. */
    void (*write)(pm_puzzle *puzzle, const void *draft, pm_node *definition);
} pm_generator;

/* ---- The plugin. Only `name` and `build` are required. ---- */

typedef struct pm_plugin {
    size_t size;
    int interface;
    const char *name;
    const char *summary;
    /* A line for each: "size: what it means\n" or "tiles|numbers: ...\n". With `grid`, a file
     * may be a bare grid. The kernel adds `puzzle`, `name`, `entries`, `candidates`, `answer`. */
    const char *keys;
    const char *example; /* a small definition in YAML; --help lists the techniques that it uses */
    /* Turns a definition into variables and constraints, or into a start for `moves`. What it
     * returns, if anything, is the `data` of the other callbacks. */
    void *(*build)(pm_puzzle *puzzle, pm_node *definition);
    void (*draw)(pm_puzzle *puzzle, const void *data);
    const pm_moves *moves; /* makes it a move puzzle, which has no `draw` or `repair` */
    /* The puzzle on one line. Reading returns false for a line that is no attempt at one. Writing
     * calls pm_fail for a puzzle that a line cannot hold. */
    bool (*read_short)(pm_puzzle *puzzle, pm_node *line, pm_node *definition);
    const char *(*write_short)(pm_puzzle *puzzle, const void *data);
    void (*repair)(pm_puzzle *puzzle, const void *data); /* called when there is no solution */
    const pm_generator *generator;
} pm_plugin;

/* The one symbol that a plugin exports: PM_PLUGIN(.name = "queens", .build = build); */
#define PM_PLUGIN(...)                                                                             \
    PM_EXPORT const pm_plugin pencilmark_plugin = {                                                \
        .size = sizeof(pm_plugin), .interface = PM_INTERFACE, __VA_ARGS__}

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
