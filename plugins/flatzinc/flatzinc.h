/* A FlatZinc file as it is read. Until its variables are made, an operand's `variable` is a place
 * among the `unknowns`. */
#ifndef PLUGINS_FLATZINC_FLATZINC_H
#define PLUGINS_FLATZINC_FLATZINC_H

#include "../translation/translation.h"

/* A bound at least this far from zero is no bound. */
#define UNBOUNDED ((int64_t)1 << 61)

struct unknown {
    struct word name;
    struct span bounds;
    const struct set *values; /* NULL unless it was declared with a list of them */
    int alias;                /* the one that it is another name for, or else itself */
    size_t definition;        /* the item that defines it, plus 1 */
    const char *label;        /* its name in sentences */
    struct operand made;
};

enum argument_kind { SCALAR, ARRAY, SET, OTHER };

struct argument {
    enum argument_kind kind;
    size_t count;
    union {
        struct operand scalar;
        struct operand *items;
        const struct set *set;
    };
};

struct output {
    struct word name;
    struct argument value;
    bool is_bool;
    struct set ranges; /* of an array's indexes */
};

/* clang-format off */
enum shape {
    PAIR, WEIGHTED, PLUS, ALL_OF, ANY_OF, CLAUSE, /* these compare a sum with zero */
    MEMBER,                                       /* and these too may be reified */
    OPERATION, EXTREMUM, POWER, ELEMENT, PARITY, DIFFERENT, TABLE, COUNT, REGULAR
};
/* clang-format on */

struct builtin {
    const char *name;
    const char *signature; /* for each argument: i an integer, c a constant, a an array, k one of
                              constants, s a set */
    enum shape shape;
    int how;             /* a pm_relation or a pm_operation */
    int excess;          /* added to a sum: a < b is a - b + 1 <= 0 */
    const char *wording; /* #0 is the first argument */
};

struct item {
    const struct builtin *builtin;
    struct argument *arguments;
    struct operand truth;
    struct word text, name; /* the name is the user's own, if any */
    bool wants_domain_consistency;
};

struct search_stage {
    struct argument variables;
    pm_order order;
    pm_try first;
};

struct term {
    int64_t coefficient;
    struct operand operand;
};

struct flatzinc {
    struct translator translator;
    pm_puzzle *puzzle;
    const char *text;
    LIST(struct unknown) unknowns;
    LIST(struct output) outputs;
    LIST(struct item) items;
    LIST(struct search_stage) stages;
    bool is_impossible; /* by its declarations alone */
    int sense;          /* 1 to maximise, -1 to minimise */
    struct operand objective;

    /* Room that each item uses in turn. */
    LIST(struct term) terms;
    struct sum sum;
    LIST(int) rows;
};

/* parse.c */
void parse(struct flatzinc *model);

/* aliases.c. Operands that are unified are one variable, with the values that both allow. */
struct unknown *unknown_of(const struct flatzinc *model, struct operand operand);
void restrict_to(struct flatzinc *model, struct operand operand, struct span bounds,
                 const struct set *values);
void unify(struct flatzinc *model, struct operand one, struct operand other);

/* bounds.c. Leaves every unknown's bounds within the kernel's. */
void bound_unknowns(struct flatzinc *model);

/* builtins.c */
extern const struct builtin builtins[];
void list_terms(struct flatzinc *model, const struct item *item); /* of a sum, in `terms` */

/* post.c */
void post(struct flatzinc *model, const struct item *item);
struct operand resolve(const struct flatzinc *model, struct operand operand);
struct operand *resolve_all(const struct flatzinc *model, const struct argument *array);

/* globals.c. `at` has the arguments that are not arrays or sets, resolved. */
pm_constraint *post_global(struct flatzinc *model, const struct item *item,
                           const struct operand *at);
pm_constraint *post_as_table(struct flatzinc *model); /* `sum` = 0, or NULL if that is too large */

/* power.c */
pm_constraint *post_power(const struct translator *translator, const struct operand *at);

/* wording.c */
const char *label_of(struct flatzinc *model, struct unknown *unknown);
void name_after(struct flatzinc *model, const struct item *item, pm_constraint *constraint);

#endif
