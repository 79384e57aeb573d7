/* From names to stock constraints: what `model` and `flatzinc` share. It is built into both.
 *
 * Wherever a variable may stand, so may a constant. Each relation takes a `truth`, which is 1 if it
 * holds: a constant to demand or forbid it, or a variable to reify it. What it adds is one
 * constraint, which it returns, or NULL if there is nothing to say. Any others only define helpers.
 */
#ifndef PLUGINS_TRANSLATION_TRANSLATION_H
#define PLUGINS_TRANSLATION_TRANSLATION_H

#include <pencilmark/plugin.h>

/* Room for one more at the end of a struct with `items`, `count` and `capacity`. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }
#define PUSH(puzzle, list)                                                                         \
    ((list).items =                                                                                \
         make_room(puzzle, (list).items, (list).count, &(list).capacity, sizeof *(list).items),    \
     &(list).items[(list).count++])
void *make_room(pm_puzzle *puzzle, void *items, size_t count, size_t *capacity, size_t size);

/* ---- Names. ---- */

struct word {
    const char *text;
    size_t length;
};

struct names {
    struct name_slot *slots;
    size_t count, size;
};

bool word_is(struct word word, const char *text);
void *name_find(const struct names *names, struct word name); /* NULL if it has no meaning */
void name_add(pm_puzzle *puzzle, struct names *names, struct word name, void *meaning);

/* ---- Numbers. ---- */

#define LARGEST_SUM ((int64_t)1000000000000000000)
enum { CONSTANT = -1 };

struct operand {
    int variable; /* or CONSTANT */
    int64_t number;
};

struct span {
    int64_t low, high;
};

struct set {
    struct span *items; /* once it is tidy: ascending, with a gap between each and the next */
    size_t count, capacity;
};

struct sum {
    LIST(int) variables;
    LIST(int64_t) coefficients;
    int64_t constant;
    int64_t size; /* no part of it can be larger */
};

struct translator {
    pm_puzzle *puzzle;
    pm_node *text; /* a refusal points at some bytes of this */
    size_t offset, length;
};

static inline struct operand constant(int64_t number)
{
    return (struct operand){CONSTANT, number};
}

static inline struct operand variable(int index)
{
    return (struct operand){index, 0};
}

static inline bool is_constant(struct operand operand)
{
    return operand.variable == CONSTANT;
}

static inline int64_t lesser(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

static inline int64_t greater(int64_t one, int64_t other)
{
    return one > other ? one : other;
}

/* The least span that holds both. */
static inline struct span hull(struct span one, struct span other)
{
    return (struct span){lesser(one.low, other.low), greater(one.high, other.high)};
}

/* How far it gets from zero. */
static inline int64_t size_of(struct span span)
{
    return greater(span.high, -span.low);
}

pm_node *place_of(const struct translator *translator);
struct span span_of(const struct translator *translator, struct operand operand);
void require_fit(const struct translator *translator, struct span span);
struct operand new_helper(const struct translator *translator, struct span span);
int as_variable(const struct translator *translator, struct operand operand);
int *as_variables(const struct translator *translator, const struct operand *operands,
                  size_t count);

void set_tidy(struct set *set);
bool set_has(const struct set *set, int64_t number);
const struct set *set_meet(pm_puzzle *puzzle, const struct set *one, const struct set *other);
int declare(pm_puzzle *puzzle, const struct set *values, const char *name, bool is_helper);

void sum_add(const struct translator *translator, struct sum *sum, int64_t coefficient,
             struct operand operand);
struct operand sum_value(const struct translator *translator, struct sum *sum);

/* ---- Relations. ---- */

pm_constraint *impossible(const struct translator *translator);
pm_constraint *compare(const struct translator *translator, struct sum *sum, pm_relation relation,
                       struct operand truth); /* with zero */
pm_constraint *compare_two(const struct translator *translator, struct operand one,
                           pm_relation relation, struct operand other, struct operand truth);
pm_constraint *belong(const struct translator *translator, struct operand member,
                      const struct set *set, struct operand truth);
pm_constraint *differ(const struct translator *translator, const struct operand *operands,
                      size_t count, struct operand truth);

/* A helper that is 1 if two operands compare so. */
struct operand test(const struct translator *translator, struct operand one, pm_relation relation,
                    struct operand other);

/* Each variable just once: a repeat becomes a helper that equals it. */
int *as_distinct(const struct translator *translator, const struct operand *operands, size_t count);

/* These must hold. An index counts from 1. */
pm_constraint *pick(const struct translator *translator, struct operand index,
                    const struct operand *items, size_t count, struct operand result);
pm_constraint *calculate(const struct translator *translator, pm_operation operation,
                         const struct operand *operands, size_t count, struct operand result);
pm_constraint *match_row(const struct translator *translator, const struct operand *operands,
                         size_t count, const struct operand *cells, size_t rows);

#endif
