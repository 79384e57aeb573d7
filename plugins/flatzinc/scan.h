/* FlatZinc's tokens, read straight from the text. */
#ifndef PLUGINS_FLATZINC_SCAN_H
#define PLUGINS_FLATZINC_SCAN_H

#include "flatzinc.h"

struct scanner {
    struct flatzinc *model;
    const char *at; /* the next token: spaces and comments are always passed */
    struct names names;
};

void pass(struct scanner *scanner, size_t length);
pm_node *place_at(const struct scanner *scanner, struct word word);
PM_NORETURN void refuse_next(const struct scanner *scanner, const char *wanted);
PM_NORETURN void refuse_floats(const struct scanner *scanner, struct word word);

struct word next_word(const struct scanner *scanner); /* empty if no name is next */
bool at_number(const struct scanner *scanner);
bool accept(struct scanner *scanner, const char *token);
void expect(struct scanner *scanner, const char *token);
struct word take_word(struct scanner *scanner);
struct word take_string(struct scanner *scanner);
int64_t take_number(struct scanner *scanner);
void pass_balanced(struct scanner *scanner); /* up to the bracket that closes, or a semicolon */

/* expression.c */
const struct set *take_set(struct scanner *scanner);
struct argument take_argument(struct scanner *scanner);
struct operand take_scalar(struct scanner *scanner);
void take_search(struct scanner *scanner, int depth);

#endif
