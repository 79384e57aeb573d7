/* All that a Pencilmark plugin may see. docs/writing-plugins.md is the tutorial.
 *
 * Memory:  whatever a pm_ function returns belongs to the puzzle, and is never yours to free. Text,
 *          arrays and pm_cells that you pass in are copied. `data`, and what your other structs
 *          point to, is not, and must last as long as the puzzle.
 * Errors:  no function returns one. On bad input, misuse or lack of memory it leaves your callback
 *          by longjmp, so hold nothing that needs freeing (in C++, nothing with a destructor).
 * Threads: a puzzle stays on one thread, but several puzzles run at once: keep no mutable globals.
 * Growth:  a struct that begins with its `size` may gain fields at the end, and those that you
 *          leave out read as zero. So may pm_constraint and pm_board, which only the kernel makes.
 *          The other structs never change. */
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

/* Refuses the puzzle for a fault in the plugin rather than in the definition. */
PM_NORETURN void pm_misuse(pm_puzzle *puzzle, const char *format, ...) PM_PRINTF(2);

/* ---- Reading a definition. Each getter refuses what it cannot read, and says where. ---- */

bool pm_has(pm_node *map, const char *key);
pm_node *pm_get(pm_node *map, const char *key);
int64_t pm_int(pm_node *node, int64_t min, int64_t max);
bool pm_bool(pm_node *node);
const char *pm_text(pm_node *node);
bool pm_is_list(const pm_node *node); /* as written, before pm_list splits any text */
bool pm_is_map(const pm_node *node);
bool pm_is_folded(const pm_node *node); /* YAML ran its lines together, for want of a | */
bool pm_has_written(pm_node *map, const char *key); /* and not only because --set added it */

/* All of a map whose keys are the user's own, in the order written. Here letter case counts. */
typedef struct pm_pair {
    pm_node *key, *value;
} pm_pair;
const pm_pair *pm_pairs(pm_node *map, size_t *count);

/* The items of a list, or the words of a text such as "7 8 50" or "7, 8, 50". */
pm_node **pm_list(pm_node *node, size_t min, size_t max, size_t *count);

/* The cells of a rectangular grid in reading order, however it was typed. Every way of writing a
 * block reads as "X", and of an empty cell as ".". `options` is any of these, or 0. */
enum {
    PM_ZERO_IS_EMPTY = 1, /* 0 is another way to write an empty cell */
    PM_PACKED = 2,        /* cells need no spaces between them, and one line may hold a square */
    PM_UNSPACED = 4       /* rows with no spaces have a cell in each character; any shape */
};
pm_node **pm_grid(pm_node *node, unsigned options, int *rows, int *columns);

/* A size such as "10x7", which is columns by rows, or "7" for a square. */
void pm_dimensions(pm_node *node, int min, int max, int *rows, int *columns);

/* The variable with the name that `node` holds, in any letter case. */
int pm_find_variable(pm_puzzle *puzzle, pm_node *node);

/* Messages with file, line, column and caret. A slice points at some bytes of a node's text. */
PM_NORETURN void pm_fail(const pm_node *node, const char *format, ...) PM_PRINTF(2);
void pm_warn(const pm_node *node, const char *format, ...) PM_PRINTF(2);
pm_node *pm_slice(pm_node *node, size_t offset, size_t length);

/* Refuses a clue that nothing could satisfy, as pm_fail does. Under --explain it only warns and
 * returns: add the clue as it is printed, and the kernel will look for the misprint. */
void pm_refuse_clue(pm_puzzle *puzzle, const pm_node *node, const char *format, ...) PM_PRINTF(3);

/* For short forms and generators: text, and empty lists and maps, whose errors point at `origin`.
 * Fill those with pm_append and pm_put; they may hold one another. A grid is made from numbers in
 * reading order, and has an empty cell for each that is negative. */
pm_node *pm_make(const pm_node *origin, const char *format, ...) PM_PRINTF(2);
pm_node *pm_make_grid(const pm_node *origin, const int *numbers, int rows, int columns);
pm_node *pm_make_list(const pm_node *origin);
pm_node *pm_make_map(const pm_node *origin);
void pm_append(pm_node *list, pm_node *item);
void pm_put(pm_node *map, const char *key, pm_node *value);

/* ---- Sets of values in one word. Bit v stands for the value v, from 0 to 63. ---- */

typedef uint64_t pm_set;

static inline pm_set pm_only(int64_t value) /* empty if the value is outside 0 to 63 */
{
    return value >= 0 && value < 64 ? (pm_set)1 << value : 0;
}

static inline bool pm_is_single(pm_set set)
{
    return set && !(set & (set - 1));
}

static inline bool pm_is_open(pm_set set) /* more than one value is left */
{
    return set & (set - 1);
}

static inline int pm_min(pm_set set) /* the set must not be empty */
{
    return __builtin_ctzll(set);
}

static inline int pm_max(pm_set set) /* the set must not be empty */
{
    return 63 - __builtin_clzll(set);
}

static inline int pm_pop(pm_set *set) /* takes the smallest value out of a set that is not empty */
{
    int value = pm_min(*set);
    *set &= *set - 1;
    return value;
}

static inline pm_set pm_range(int64_t min, int64_t max) /* those of them that are 0 to 63 */
{
    if (min > max || min > 63 || max < 0)
        return 0;
    return ~(pm_set)0 << (min < 0 ? 0 : min) & ~(pm_set)0 >> (max > 63 ? 0 : 63 - max);
}

/* Adds up the bits in pairs, nibbles and then bytes. Without a flag that would tie the program to
 * newer processors, the compiler's built-in is a call to a library. */
static inline int pm_count(pm_set set)
{
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    return (int)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/* ---- Domains of any width. A variable is wide unless it was declared within 0 to 63. ---- */

enum { PM_LARGEST = 2000000000, PM_WIDEST_WITH_HOLES = 4096 };

/* A value to be copied freely: narrowing one never changes its copies. Change it only by the calls
 * below. A variable that was declared with more than PM_WIDEST_WITH_HOLES values has no `bits`, so
 * only its bounds can move: a value between them stays, even if it is removed. It lacks only the
 * `gaps` that pm_exclude made. */
typedef struct pm_domain {
    int min, max; /* both are in it; it is empty if min > max */
    int base;
    bool narrowed;      /* since the filter was called */
    const pm_set *bits; /* bit i stands for base + i; NULL if it can get no holes */
    const struct pm_gaps *gaps;
} pm_domain;

int64_t pm_size(const pm_domain *domain);
int pm_next(const pm_domain *domain, int64_t value);     /* the next one above it, or max + 1 */
pm_set pm_window(const pm_domain *domain, int64_t from); /* bit i stands for from + i */

static inline bool pm_is_fixed(const pm_domain *domain)
{
    return domain->min == domain->max;
}

static inline bool pm_contains(const pm_domain *domain, int64_t value)
{
    uint64_t bit = (uint64_t)value - (uint64_t)(int64_t)domain->base;
    return value >= domain->min && value <= domain->max &&
           (domain->bits ? domain->bits[bit / 64] >> bit % 64 & 1
                         : !domain->gaps || pm_next(domain, value - 1) == value);
}

/* Each returns false if it leaves nothing. `other` may be made by hand, with loose bounds. */
bool pm_keep(pm_domain *domain, int64_t low, int64_t high);
bool pm_remove(pm_context *context, pm_domain *domain, int64_t low, int64_t high);
bool pm_intersect(pm_context *context, pm_domain *domain, const pm_domain *other);

/* ---- Variables. They, and the constraints on them, can be added or altered only in `build`. */

/* Variables are numbered from 0 in the order added. Values are within ±PM_LARGEST, and the format
 * gives the name. A helper never shows, and solutions that differ only in helpers are one. */
int pm_add_variable(pm_puzzle *puzzle, int min, int max, const char *format, ...) PM_PRINTF(4);
int pm_add_helper(pm_puzzle *puzzle, int min, int max, const char *format, ...) PM_PRINTF(4);

/* Takes the values from `low` to `high` out of what a variable was declared with. A wide one stays
 * wide. */
void pm_exclude(pm_puzzle *puzzle, int variable, int low, int high);
pm_domain pm_declared(pm_puzzle *puzzle, int variable);
bool pm_is_wide(pm_puzzle *puzzle, int variable);

/* Names the values of `count` variables, counting from `first`. Value v is called names[v], and the
 * list ends with NULL. */
void pm_name_values(pm_puzzle *puzzle, int first, size_t count, const char *const *names);

/* A given is part of the puzzle. An entry is the player's, so --check and --hint judge it. */
typedef enum pm_origin { PM_GIVEN = 1, PM_ENTRY } pm_origin;
void pm_place(pm_puzzle *puzzle, int variable, int value, pm_origin origin);

/* Asks for the solution in which a variable is least, or greatest. */
void pm_minimise(pm_puzzle *puzzle, int variable);
void pm_maximise(pm_puzzle *puzzle, int variable);

/* Admits that a variable with no true bounds was given some, which may have cut off solutions. An
 * answer that those could change is then `unknown`. Unless `safe` is NULL, no solution was cut off
 * whose objective is at least as good as `*safe`. */
void pm_admit_cut(pm_puzzle *puzzle, const int64_t *safe);

/* Has search place these variables before any others; each call adds a later stage. The first of
 * each enum is what search does unasked: it learns an order from its failures, and restarts. */
typedef enum pm_order {
    PM_BY_FAILURES,
    PM_AS_LISTED,
    PM_FEWEST_VALUES,
    PM_MOST_VALUES_LEFT,
    PM_LOWEST_MIN,
    PM_HIGHEST_MAX
} pm_order;
typedef enum pm_try { PM_ANY_VALUE, PM_LOWEST, PM_HIGHEST, PM_LOWER_HALF, PM_UPPER_HALF } pm_try;
void pm_branch_on(pm_puzzle *puzzle, const int *variables, size_t count, pm_order order,
                  pm_try first);

/* ---- Constraints of your own: a rule says what one means, and its techniques filter. ---- */

/* The kernel makes these, and only it may change them. Read them afresh in every call: while it
 * looks for a misprint, it tries other numbers in clues, and leaves clues out. */
typedef struct pm_constraint {
    size_t count;     /* how many variables it has */
    int64_t number;   /* a sum, a distance: whatever one number it needs, or 0 */
    const void *data; /* anything else that it needs */
    const char *name; /* never NULL while explaining */
    bool left_out;    /* its own callbacks then rest, so only an implied rule need look at this */
    pm_context *context; /* so that `holds` can call pm_scratch */
} pm_constraint;

/* Removes values from `domains`, one for each of the constraint's variables, none empty. It
 * reports a contradiction by emptying one or returning false. It keeps no state between calls. */
typedef bool pm_filter(pm_context *context, const pm_constraint *constraint, pm_set *domains);

/* The same, for variables of any width. */
typedef bool pm_wide_filter(pm_context *context, const pm_constraint *constraint,
                            pm_domain *domains);

/* The changes to a domain after which a filter may find more. */
typedef enum pm_wake { PM_ON_ANY, PM_ON_BOUNDS, PM_ON_FIXED } pm_wake;

typedef enum pm_level { PM_EASY = 1, PM_MEDIUM, PM_HARD, PM_EXPERT, PM_EXTREME } pm_level;

typedef struct pm_technique {
    size_t size;
    const char *name;    /* as --techniques and --explain call it */
    const char *summary; /* a sentence on what it does */
    pm_level level;      /* PM_EASY to PM_HARD; easier techniques are tried first */
    int rank;            /* orders those of one level; the stock ones use 10, 20 and 30 */
    bool exact;          /* one call leaves no unsupported value, so solving uses it alone */
    pm_filter *filter;   /* used if no variable is wide */
    pm_wide_filter *wide_filter;
    pm_wake wake;
    bool idempotent;      /* a second call straight after the first finds nothing, so is not made */
    bool outside_what_if; /* too long, or too slow, to use while a value is supposed */
    /* Optional: the reason for a deduction, in place of what the filter gave to pm_say. `after` is
     * NULL for a contradiction. Returning NULL keeps the filter's own. */
    const char *(*reason)(pm_context *context, const pm_constraint *constraint,
                          const pm_domain *before, const pm_domain *after);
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
    /* Optional: one filter that plain solving runs in place of all the techniques. It needs no name
     * and says nothing. Once every variable is fixed, it must fail unless the constraint holds. */
    const pm_technique *quick;
    /* When it is left out, only its `number` is: its callbacks still run, and read `left_out`. */
    bool partly_left_out;
    /* Optional, a head start for `quick`: the values that its `number` allows at all. */
    pm_set (*usable)(const pm_constraint *constraint);
    /* Optional, so that counting can reuse its work: all that the fixed values mean to the open
     * variables once `quick` has run, as one number, such as their sum. With one variable open,
     * `quick` must then leave just the values that hold. */
    int64_t (*residue)(const pm_constraint *constraint, const pm_domain *domains);
    /* Optional, for hints: a technique to tell in place of a step that deduces less, or is harder.
     * Grades ignore it, so it must remove nothing that the `techniques` keep. */
    const pm_technique *shortcut;
} pm_rule;

/* No variable may be in a constraint twice. If the user lists them, check that and call pm_fail. */
pm_constraint *pm_add_constraint(pm_puzzle *puzzle, const pm_rule *rule, const int *variables,
                                 size_t count, int64_t number, const void *data);

bool pm_holds(const pm_constraint *constraint, const int *values); /* asks its rule */

/* For a filter. After each deduction, pm_say its reason; the kernel adds "so D1 is 8". It also puts
 * `domains` back as they were, so that each deduction stands alone and it can pick the clearest.
 * Before returning false, say why. Unless pm_explaining, pm_say, pm_cite and pm_point do nothing.
 */
bool pm_explaining(const pm_context *context);
void pm_say(pm_context *context, const char *format, ...) PM_PRINTF(2);
void pm_cite(pm_context *context, const pm_constraint *clue); /* the next pm_say rests on it */
void pm_point(pm_context *context, size_t index); /* and on this variable, which pictures mark */
void *pm_scratch(pm_context *context, size_t count, size_t size); /* zeroed; for this call only */
void pm_toil(pm_context *context, size_t steps); /* during long work; a limit ends the call here */

/* Words for pm_say, good for this call only. pm_extend adds to a phrase. `index` is that of a
 * variable in `domains`. Unless pm_explaining, variables have no names and no first domain. */
const char *pm_phrase(pm_context *context, const char *format, ...) PM_PRINTF(2);
void pm_extend(pm_context *context, const char **phrase, const char *format, ...) PM_PRINTF(3);
const char *pm_variable_name(const pm_context *context, size_t index);
const char *pm_value_name(pm_context *context, size_t index, int value); /* "7", or "shaded" */
/* "1, 2 or 5", with `last` as " or " or " and ". */
const char *pm_values_name(pm_context *context, size_t index, pm_domain values, const char *last);
pm_domain pm_first_domain(const pm_context *context, size_t index); /* as it was declared */

/* What goes before item `index` of a list of `count`. */
static inline const char *pm_comma(size_t index, size_t count, const char *last)
{
    return index == 0 ? "" : index + 1 == count ? last : ", ";
}

/* ---- The stock constraints. Boards have more. ---- */

/* The values all differ. In the second they also add up to `sum`, and none may be wide. */
pm_constraint *pm_add_different(pm_puzzle *puzzle, const int *variables, size_t count);
pm_constraint *pm_add_different_sum(pm_puzzle *puzzle, const int *variables, size_t count, int sum);

/* How many of the variables are `value`: from `least` to `most`, or as many as the variable
 * `total`, which may be one of them. Its `number` is `least`, or `most` if `least` is 0. */
pm_constraint *pm_add_count(pm_puzzle *puzzle, const int *variables, size_t count, int value,
                            int least, int most);
pm_constraint *pm_add_count_of(pm_puzzle *puzzle, const int *variables, size_t count, int value,
                               int total);

/* The values, in order, must lead from state 0 to an accepting one. A state may have any number of
 * transitions on a value. */
typedef struct pm_transition {
    int from, value, to;
} pm_transition;
pm_constraint *pm_add_regular(pm_puzzle *puzzle, const int *variables, size_t count,
                              const pm_transition *transitions, size_t transition_count,
                              const int *accepting, size_t accepting_count);

/* Variables of 0 and 1, in which the unbroken blocks of 1s have these lengths, in this order. */
pm_constraint *pm_add_blocks(pm_puzzle *puzzle, const int *variables, size_t count,
                             const int *lengths, size_t blocks);

/* The rest may name a variable more than once. */

/* The values are one of `rows` tuples, each of `count` numbers. */
pm_constraint *pm_add_table(pm_puzzle *puzzle, const int *variables, size_t count,
                            const int *tuples, size_t rows);

/* Compares a weighted sum with `total`. NULL coefficients are all 1. */
typedef enum pm_relation { PM_EQUAL, PM_AT_MOST, PM_AT_LEAST, PM_NOT_EQUAL } pm_relation;
pm_constraint *pm_add_linear(pm_puzzle *puzzle, const int *variables, size_t count,
                             const int64_t *coefficients, pm_relation relation, int64_t total);

/* The variable `truth` is 1 if such a comparison holds, and 0 if not. */
pm_constraint *pm_add_reified(pm_puzzle *puzzle, int truth, const int *variables, size_t count,
                              const int64_t *coefficients, pm_relation relation, int64_t total);

/* At least one literal is true: its variable is its value or, if it is negated, is not. */
typedef struct pm_literal {
    int variable, value;
    bool negated;
} pm_literal;
pm_constraint *pm_add_clause(pm_puzzle *puzzle, const pm_literal *literals, size_t count);

/* The variable `result` equals the number, or the variable, that the variable `index` picks. The
 * first is picked by the value `first`. */
pm_constraint *pm_add_lookup(pm_puzzle *puzzle, int index, int first, const int *numbers,
                             size_t count, int result);
pm_constraint *pm_add_element(pm_puzzle *puzzle, int index, int first, const int *variables,
                              size_t count, int result);

/* The variable `result` is what the operation makes of the variables `operands`. */
typedef enum pm_operation {
    PM_PRODUCT, /* of two, as are the next two, which divide as C does and never by 0 */
    PM_QUOTIENT,
    PM_REMAINDER,
    PM_ABSOLUTE, /* of one */
    PM_MINIMUM,  /* of any number, as is the next */
    PM_MAXIMUM
} pm_operation;
pm_constraint *pm_add_arithmetic(pm_puzzle *puzzle, pm_operation operation, const int *operands,
                                 size_t count, int result);

/* ---- How constraints are explained and blamed. ---- */

/* Names a constraint for explanations. When there is no solution, the kernel leaves named ones out
 * (of a sum of different values, just the sum) to learn which are to blame. */
typedef enum pm_role {
    PM_LABEL, /* only a name: it is never left out, nor is one with no name */
    PM_LAW,   /* a rule of the puzzle: a conflict may list it */
    PM_CLUE   /* printed in the puzzle: it may also be the misprint; no two share a name */
} pm_role;
void pm_name(pm_constraint *constraint, pm_role role, const char *format, ...) PM_PRINTF(3);

/* Makes every deduction of a constraint count as this technique, which needs no filter: it takes
 * its name and level, and its `reason` if it has one. Returns the constraint. */
pm_constraint *pm_teach(pm_constraint *constraint, const pm_technique *technique);

/* Lets --techniques and --needs name these even in a puzzle that has no use for one. The list ends
 * with NULL. */
void pm_list_techniques(pm_puzzle *puzzle, const pm_technique *const *techniques);

/* Makes one constraint of all that are added between these calls. Helpers that are added meanwhile
 * go inside it, and the other variables must determine them. Its sentences begin with `statement`:
 * "x < y, and y is at most 4". `gist` is NULL, or the part that says it all, given the
 * helpers. Only the constraint that is returned may be used afterwards. */
void pm_begin_compound(pm_puzzle *puzzle);
pm_constraint *pm_end_compound(pm_puzzle *puzzle, const char *statement, const pm_constraint *gist);

/* Finds a player's local patterns. It adds an implied constraint that tries together the small ones
 * (of up to 12 variables, none wide) that so far have two or more of these. Name it, and teach it.
 */
pm_constraint *pm_add_together(pm_puzzle *puzzle, const int *variables, size_t count);

/* For `repair`: proposes that one slip put these numbers wrong. The kernel tests it. */
void pm_propose_repair(pm_puzzle *puzzle, pm_constraint *const *clues, const int64_t *numbers,
                       size_t count);

/* ---- Pictures. Call these from `draw`: the grid, and then whatever is on it. ---- */

typedef enum pm_cell_kind {
    PM_BLANK,    /* nothing but its `text` or `circle`, if any */
    PM_BLOCK,    /* dark; split by a diagonal to show the numbers of `down` and `across`, if any */
    PM_VARIABLE, /* the value or the pencil marks of `variable` */
    PM_CHOICE,   /* shows `text` when `variable` is `value`, and a dot while it still may be */
    PM_SHADING   /* dark when `variable` is `value`; `text`, if any, is printed in it */
} pm_cell_kind;

typedef enum pm_circle { PM_WHITE_CIRCLE = 1, PM_BLACK_CIRCLE } pm_circle;
typedef enum pm_side { PM_TOP, PM_RIGHT, PM_BOTTOM, PM_LEFT } pm_side;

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
    pm_circle circle;
    const pm_constraint *clue; /* what its `text` or `circle` stands for, and lights up with */
} pm_cell;

/* Rows and columns are labelled counting on from the first label: "A", "0", "r1", or NULL. */
void pm_draw_grid(pm_puzzle *puzzle, int rows, int columns, const char *first_row,
                  const char *first_column);
void pm_draw_cell(pm_puzzle *puzzle, int row, int column, const pm_cell *cell);

/* A line when `variable` is `value`, and a cross when it cannot be. An edge runs along a side of a
 * cell, and a grid with edges has dots in place of rules. A link crosses it, from centre to centre.
 */
void pm_draw_edge(pm_puzzle *puzzle, int row, int column, pm_side side, int variable, int value);
void pm_draw_link(pm_puzzle *puzzle, int row, int column, pm_side side, int variable, int value);

/* Adds a number, or other short text, outside row or column `index`, after any that are there
 * already. They all light up with `clue`, which may be NULL. */
void pm_draw_margin(pm_puzzle *puzzle, pm_side side, int index, const pm_constraint *clue,
                    const char *format, ...) PM_PRINTF(5);

/* ---- Boards: grids that name, find and draw their variables. Rows and columns count from 0. */

enum { PM_NO_CELL = -1 };

typedef struct pm_board {
    int rows, columns;
    const int *variables; /* all of them, in reading order */
    size_t count;
} pm_board;

/* A variable for each cell, from r1c1 on. */
pm_board *pm_add_board(pm_puzzle *puzzle, int rows, int columns, int min, int max);
/* The same, for a grid that it reads as pm_grid does. Numbers are givens, and blocks are holes. */
pm_board *pm_read_board(pm_puzzle *puzzle, pm_node *grid, unsigned options, int min, int max);
/* Cells with two named values: 0 is `light`, and 1 is `dark`. */
pm_board *pm_add_shading(pm_puzzle *puzzle, int rows, int columns, const char *light,
                         const char *dark);

int pm_at(const pm_board *board, int row, int column); /* PM_NO_CELL for a hole, or off the board */

/* Writes the variables round a cell, up to 4 or 8, and returns how many. */
typedef enum pm_touch { PM_BY_SIDE, PM_BY_SIDE_OR_CORNER } pm_touch;
size_t pm_neighbours(const pm_board *board, int row, int column, pm_touch touch, int *variables);

typedef struct pm_group { /* some cells in reading order, without holes */
    const char *name;
    size_t count;
    const int *variables, *places; /* a place is row * columns + column */
} pm_group;

/* The rows and then the columns, named "row 1" and so on. In a Latin square none has a repeat. */
const pm_group *pm_lines(pm_puzzle *puzzle, const pm_board *board);
void pm_add_latin(pm_puzzle *puzzle, const pm_board *board);

/* Reads a grid of labels. Cells with the same label that touch by a side are one region, which is
 * named after its first cell, and drawn with a heavy line round it. If `board` is NULL, a cell may
 * have no label, and `variables` is NULL. */
const pm_group *pm_regions(pm_puzzle *puzzle, pm_board *board, pm_node *labels, size_t *count);

/* Boards whose variables are not cells but lines, 0 for `cross` and 1 for `line`. Edges run along
 * the cells' sides, from r1c1-top on. Links cross them, from r1c1-right on, joining centres. */
pm_board *pm_add_edges(pm_puzzle *puzzle, int rows, int columns);
pm_board *pm_add_links(pm_puzzle *puzzle, int rows, int columns);

/* The variable on one side of a cell, or PM_NO_CELL; and those that it has, in the order of
 * pm_side. */
int pm_side_at(const pm_board *board, int row, int column, pm_side side);
size_t pm_sides_at(const pm_board *board, int row, int column, int *variables);

/* The lines make just one loop, of any length. */
pm_constraint *pm_add_loop(pm_puzzle *puzzle, const pm_board *board);

/* The cells that are `value` are in one piece, joined by their sides. There may be none. */
pm_constraint *pm_add_connected(pm_puzzle *puzzle, const pm_board *board, int value);

/* The cells are numbered from 1 to their count, and each number touches the next. */
pm_constraint *pm_add_path(pm_puzzle *puzzle, const pm_board *board, pm_touch touch);

/* Up to 64 cells of a Latin square, of values from 1 to 63, make `number` by one of `operators`:
 * any of +, -, * and /. To subtract or divide, the largest goes first. */
pm_constraint *pm_add_cage(pm_puzzle *puzzle, const pm_board *board, const pm_group *cells,
                           const char *operators, int64_t number);

/* How a cell will be drawn, to be changed in place. If `build` returns the board, pm_draw_board can
 * be the plugin's `draw`. */
pm_cell *pm_look(const pm_board *board, int row, int column);
void pm_draw_board(pm_puzzle *puzzle, const void *board);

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

/* From `build`: JSON results will list these numbers of the definition under `key`. */
void pm_echo(pm_puzzle *puzzle, const char *key, const int64_t *numbers, size_t count);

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

/* Says that a move or leap of this weight was not offered, as its state is too large to hold. If
 * the answer could depend on it, the rules take over from a strategy; if they say it too, the
 * answer is `unknown`. */
void pm_leave_out(pm_search *search, unsigned weight);

/* For `score`: how many distinct solutions take the fewest moves, counting no further than `most`.
 * It searches, so it may call any of the other callbacks. */
size_t pm_count_shortest(pm_puzzle *puzzle, size_t most);

enum { PM_MOST_VALUES = 64 }; /* how many `values` has room for */
#define PM_NEVER SIZE_MAX     /* the `estimate` of a state that cannot reach the goal */

/* The rules, which the kernel's own strategies search. Give `expand`, both kinds of words, and
 * either `is_goal` or `values`. The rest is optional. */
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
    /* For --grade. Without it, up to 8 moves is easy, 16 medium, 32 hard, and more expert. */
    pm_level (*level)(const void *data, size_t fewest_moves);
    /* A number from 0 up that sorts puzzles by how hard they are. It is called before `level`.
     * Without it, the score is the fewest moves. */
    double (*score)(pm_puzzle *puzzle, void *data, size_t fewest_moves);
    /* As `check`, for an answer that may be unfinished: it leaves the whole position in `state`,
     * and the `strategies` must serve from there afterwards. Without it, they stand aside. */
    const char *(*resume)(pm_puzzle *puzzle, void *data, pm_node *answer, void *state);
    /* With `is_goal`. The fewest moves that could be left: too few is safe, but never too many. */
    size_t (*estimate)(const void *data, const void *state);
    /* With `is_goal`, and only to save a search: why the goal cannot be reached, or NULL. */
    const char *(*precheck)(pm_puzzle *puzzle, const void *data, const void *state);
    /* Draws a state with pm_draw_grid and pm_draw_cell, in cells of PM_BLANK and PM_BLOCK. */
    void (*draw)(pm_puzzle *puzzle, const void *data, const void *state);
} pm_moves;

/* ---- Generating. The kernel anneals a draft until its techniques solve it. ---- */

/* From 0 to bound - 1. The same seed gives the same numbers on every machine. */
uint32_t pm_random(pm_puzzle *puzzle, uint32_t bound);

/* For `mutate`: one of the first `count` variables that is open, or any of them if none is. */
int pm_random_open(pm_puzzle *puzzle, const pm_set *marks, size_t count);

typedef struct pm_generator {
    size_t size;
    const char *keys; /* what --set may ask for, in the form of pm_plugin.keys */
    /* A random draft of `*size` bytes from pm_alloc. The kernel copies it, so it holds no pointers.
     * `shape` has the keys that were set. A constraint puzzle's draft must have a solution. */
    void *(*propose)(pm_puzzle *puzzle, pm_node *shape, size_t *size);
    /* Optional: a small change, best made near a variable that `marks` leaves open. Of a wide
     * variable, that is all that they tell. */
    void (*mutate)(pm_puzzle *puzzle, void *draft, const pm_set *marks);
    /* Writes the draft with pm_put, for `build` to read. */
    void (*write)(pm_puzzle *puzzle, const void *draft, pm_node *definition);
    /* Optional: as `propose`, for a draft that keeps the design of a setter's own definition. That
     * is never built, so its numbers may be wrong or missing. It has the --set keys too. */
    void *(*propose_on)(pm_puzzle *puzzle, pm_node *design, size_t *size);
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
    const pm_moves *moves; /* makes it a move puzzle, and `draw` and `repair` idle */
    /* The puzzle on one line. Reading returns false for a line that is no attempt at one. Its
     * `definition` already has what --set and a table's other columns give, and to put one of those
     * keys is the user's error. Writing calls pm_fail for a puzzle that a line cannot hold. */
    bool (*read_short)(pm_puzzle *puzzle, pm_node *line, pm_node *definition);
    const char *(*write_short)(pm_puzzle *puzzle, const void *data);
    void (*repair)(pm_puzzle *puzzle, const void *data); /* called when there is no solution */
    const pm_generator *generator;
    /* Is offered a bare grid first, for layouts that only this puzzle has. Returns true if the text
     * is a whole puzzle, which it has put in `definition`: a blank line then ends that puzzle. */
    bool (*read_bare)(pm_puzzle *puzzle, pm_node *text, pm_node *definition);
    const char *rules; /* a few sentences for a player, as a booklet prints them; else `summary` */
    /* For a language of its own: a file that is no definition is the text of this key, whole. */
    const char *text_key;
    const char *title; /* its name in headings and menus; else `name`, with a capital */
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
