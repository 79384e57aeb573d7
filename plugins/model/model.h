/* A model as it is read: names, and each line as a tree. */
#ifndef PLUGINS_MODEL_MODEL_H
#define PLUGINS_MODEL_MODEL_H

#include "../translation/translation.h"

enum { DEEPEST = 100, MOST_TOKENS = 100000, MOST_NAMED_VALUES = PM_WIDEST_WITH_HOLES };

/* Named values that can be compared: those of all the lists that share any. */
struct family {
    LIST(const char *) names;
    bool is_disordered; /* two of the lists disagree on their order */
};

/* What a name means: a variable, or a named value. */
struct symbol {
    const char *name;
    struct operand operand;
    const struct family *family; /* NULL for numbers */
    struct set values;           /* a variable's */
    size_t last_line, place;     /* the line that last named it, and where among its variables */
};

struct model {
    pm_puzzle *puzzle;
    struct names names;
    LIST(struct symbol *) symbols;
    size_t lines;
    LIST(int) rows; /* room in which to tabulate a line */
};

void read_variables(struct model *model, pm_node *variables);

/* ---- lexer.c ---- */

enum token_kind { END, DIGITS, WORD, QUOTED, SIGN };

struct token {
    enum token_kind kind;
    struct word word; /* a sign is spelt in ASCII, and quotes are taken off */
    int64_t number;
    size_t start, end;
};

struct lexer {
    pm_node *node;
    const char *text;
    struct token token; /* the next one */
    size_t taken, taken_to;
};

struct lexer lexer_new(pm_node *node);
struct token take(struct lexer *lexer);
bool is_next(const struct lexer *lexer, const char *spelling);
bool accept(struct lexer *lexer, const char *spelling);
bool is_keyword(struct word word);
pm_node *place_of_token(const struct lexer *lexer, struct token token);

/* ---- The tree. ---- */

/* clang-format off */
enum kind {
    NUMBER, VARIABLE, SUM, NEGATIVE, COUNT, ELEMENT,
    PRODUCT, QUOTIENT, REMAINDER, ABSOLUTE, MINIMUM, MAXIMUM, /* in the order of pm_operation */
    RANGE, TUPLE,                                             /* only in `in` */
    EQUAL, UNEQUAL, LESS, AT_MOST, MORE, AT_LEAST, IN, DIFFERENT, /* the comparisons */
    NOT, AND, OR, IMPLIES, EQUIVALENT,
};
/* clang-format on */

struct term {
    enum kind kind;
    LIST(struct term *) parts;
    struct operand operand; /* of a NUMBER or VARIABLE */
    size_t place;           /* of a VARIABLE, among those of its line */
    size_t start, end;      /* in the text */
    struct span span;
    const struct family *family;
    bool
        is_partial; /* a divisor of 0 or a stray index can leave it, or a comparison's part, void */
    int height;
};

struct line {
    struct model *model;
    pm_node *node;
    LIST(struct symbol *) variables;
    size_t size; /* in tokens */
    struct term *term;
};

static inline bool is_truth(enum kind kind)
{
    return kind >= EQUAL;
}

struct line parse_line(struct model *model, pm_node *node);

/* Checks a term whose parts are finished, finds its span, and works it out if they are constant. */
struct term *finish(const struct line *line, struct term *term);
void require_truth(const struct line *line, const struct term *term);
void require_number(const struct line *line, const struct term *term);
bool can_be_void(const struct term *term); /* even when none of its parts is */
pm_node *place_of_term(const struct line *line, const struct term *term);

/* `values` are those of the line's variables. Sets `*is_void` where a number has no value. */
int64_t evaluate(const struct term *term, const int *values, bool *is_void);

/* Adds stock constraints which say that the line is true; or that it equals a variable. */
pm_constraint *lower_line(const struct line *line);
void lower_objective(const struct line *line, int objective);

#endif
