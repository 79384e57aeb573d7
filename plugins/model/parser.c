/* Reading a line by precedence climbing. From the loosest to the tightest:
 *
 *     <->     ->     or     and     not     = != < <= > >= in     + -     * / %     -x
 *
 * `->` groups to the right, and comparisons do not group at all. */
#include "advice.h"

enum level { ANY, IMPLYING, EITHER, BOTH, DENYING, COMPARING, ADDING, MULTIPLYING, NEGATING };

static const struct infix {
    const char *spelling;
    enum kind kind;
    enum level level;
} infixes[] = {
    {"<->", EQUIVALENT, ANY},
    {"->", IMPLIES, IMPLYING},
    {"or", OR, EITHER},
    {"and", AND, BOTH},
    {"=", EQUAL, COMPARING},
    {"!=", UNEQUAL, COMPARING},
    {"<", LESS, COMPARING},
    {"<=", AT_MOST, COMPARING},
    {">", MORE, COMPARING},
    {">=", AT_LEAST, COMPARING},
    {"in", IN, COMPARING},
    {"not", IN, COMPARING},
    {"+", SUM, ADDING},
    {"-", SUM, ADDING},
    {"*", PRODUCT, MULTIPLYING},
    {"/", QUOTIENT, MULTIPLYING},
    {"%", REMAINDER, MULTIPLYING},
};

static const struct function {
    const char *name;
    enum kind kind;
    size_t fewest, most;
    const char *example;
} functions[] = {
    {"abs", ABSOLUTE, 1, 1, "abs(x - y)"},
    {"min", MINIMUM, 1, SIZE_MAX, "min(x, y, z)"},
    {"max", MAXIMUM, 1, SIZE_MAX, "max(x, y, z)"},
    {"count", COUNT, 2, SIZE_MAX, "count(3, x, y, z), for how many are 3"},
    {"element", ELEMENT, 2, SIZE_MAX, "element(i, a, b, c), which is a if i is 1"},
    {"different", DIFFERENT, 1, SIZE_MAX, "different(x, y, z)"},
};

struct parser {
    struct line line;
    struct lexer lexer;
    int depth;
};

static struct term *parse(struct parser *parser, enum level level);

static struct term *begin(const struct parser *parser, enum kind kind, size_t start)
{
    struct term *term = pm_alloc(parser->line.model->puzzle, 1, sizeof *term);
    *term = (struct term){.kind = kind, .start = start};
    return term;
}

static void add_part(const struct parser *parser, struct term *term, struct term *part)
{
    *PUSH(parser->line.model->puzzle, term->parts) = part;
}

static struct term *end(const struct parser *parser, struct term *term)
{
    term->end = parser->lexer.taken_to;
    return finish(&parser->line, term);
}

static struct term *wrap(const struct parser *parser, enum kind kind, size_t start,
                         struct term *part)
{
    struct term *term = begin(parser, kind, start);
    add_part(parser, term, part);
    return end(parser, term);
}

static void close_bracket(struct parser *parser, struct token open, const char *close)
{
    if (accept(&parser->lexer, close))
        return;
    if (parser->lexer.token.kind == END)
        pm_fail(place_of_token(&parser->lexer, open),
                "this bracket is never closed; add `%s`, or if YAML has cut the line at a comma or "
                "#, put it in quotes",
                close);
    refuse_token(&parser->lexer,
                 pm_format(parser->line.model->puzzle, "an operator, a comma or `%s`", close));
}

static void parse_arguments(struct parser *parser, struct term *term, struct token open)
{
    do
        add_part(parser, term, parse(parser, ANY));
    while (accept(&parser->lexer, ","));
    close_bracket(parser, open, ")");
}

static struct term *parse_call(struct parser *parser, const struct function *function, size_t start)
{
    struct term *term = begin(parser, function->kind, start);
    struct token open = take(&parser->lexer);
    if (!accept(&parser->lexer, ")")) {
        if (is_next(&parser->lexer, "["))
            pm_fail(place_of_token(&parser->lexer, parser->lexer.token),
                    "leave out the square brackets: write %s", function->example);
        parse_arguments(parser, term, open);
    }
    term->end = parser->lexer.taken_to;
    if (term->parts.count < function->fewest || term->parts.count > function->most)
        pm_fail(place_of_term(&parser->line, term), "`%s` has too %s arguments; write %s",
                function->name, term->parts.count < function->fewest ? "few" : "many",
                function->example);
    return end(parser, term);
}

static struct term *parse_name(struct parser *parser)
{
    struct token name = take(&parser->lexer);
    struct line *line = &parser->line;
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        if (is_next(&parser->lexer, "(") && word_is(name.word, functions[i].name))
            return parse_call(parser, &functions[i], name.start);
    struct symbol *symbol = name_find(&line->model->names, name.word);
    if (!symbol)
        refuse_name(line->model, &parser->lexer, name);
    struct term *term = begin(parser, is_constant(symbol->operand) ? NUMBER : VARIABLE, name.start);
    term->operand = symbol->operand;
    term->family = symbol->family;
    if (term->kind == VARIABLE && symbol->last_line != line->model->lines) {
        symbol->last_line = line->model->lines;
        symbol->place = line->variables.count;
        *PUSH(line->model->puzzle, line->variables) = symbol;
    }
    term->place = symbol->place;
    return end(parser, term);
}

static struct term *parse_operand(struct parser *parser, enum level level)
{
    struct lexer *lexer = &parser->lexer;
    struct token first = lexer->token;
    if (accept(lexer, "not"))
        return wrap(parser, NOT, first.start, parse(parser, level > DENYING ? level : DENYING));
    if (accept(lexer, "-"))
        return wrap(parser, NEGATIVE, first.start, parse(parser, NEGATING));
    if (accept(lexer, "+"))
        return wrap(parser, SUM, first.start, parse(parser, NEGATING));
    if (first.kind == QUOTED || (first.kind == WORD && !is_keyword(first.word)))
        return parse_name(parser);
    struct term *term = begin(parser, first.kind == DIGITS ? NUMBER : TUPLE, first.start);
    if (first.kind == DIGITS) {
        term->operand = constant(take(lexer).number);
        return end(parser, term);
    }
    if (!accept(lexer, "("))
        refuse_token(lexer, "a name or a number");
    parse_arguments(parser, term, first);
    if (term->parts.count > 1)
        return end(parser, term);
    term = term->parts.items[0];
    term->start = first.start;
    term->end = lexer->taken_to;
    return term;
}

static struct term *parse_member(struct parser *parser)
{
    struct term *low = parse(parser, ADDING);
    if (!accept(&parser->lexer, ".."))
        return low;
    struct term *range = begin(parser, RANGE, low->start);
    add_part(parser, range, low);
    add_part(parser, range, parse(parser, ADDING));
    return end(parser, range);
}

/* What follows `in`: 1..5, or a list in brackets. */
static void parse_members(struct parser *parser, struct term *term)
{
    struct token open = parser->lexer.token;
    const char *close = accept(&parser->lexer, "[")   ? "]"
                        : accept(&parser->lexer, "{") ? "}"
                                                      : NULL;
    if (!close) {
        struct term *range = parse_member(parser);
        if (range->kind != RANGE)
            pm_fail(place_of_term(&parser->line, range),
                    "`in` needs a range or a list, such as 1..5, [1, 3, 5] or [(1, 2), (2, 4)]");
        add_part(parser, term, range);
        return;
    }
    while (!is_next(&parser->lexer, close)) {
        add_part(parser, term, parse_member(parser));
        if (!accept(&parser->lexer, ","))
            break;
    }
    close_bracket(parser, open, close);
}

static const struct infix *next_infix(const struct lexer *lexer)
{
    for (size_t i = 0; i < sizeof infixes / sizeof *infixes; i++)
        if (is_next(lexer, infixes[i].spelling))
            return &infixes[i];
    return NULL;
}

static struct term *parse_comparison(struct parser *parser, struct term *term)
{
    bool is_denied = accept(&parser->lexer, "not");
    if (is_denied && !is_next(&parser->lexer, "in"))
        refuse_token(&parser->lexer, "the `in` of `not in`");
    take(&parser->lexer);
    if (term->kind == IN)
        parse_members(parser, term);
    else
        add_part(parser, term, parse(parser, ADDING));
    const struct infix *next = next_infix(&parser->lexer);
    if (next && next->level == COMPARING)
        pm_fail(place_of_token(&parser->lexer, parser->lexer.token),
                "comparisons cannot be chained; for a < b < c, write `a < b and b < c`");
    return is_denied ? wrap(parser, NOT, term->start, end(parser, term)) : end(parser, term);
}

/* A run of + and -, of `and` or of `or` is one term, however long. */
static struct term *parse_infix(struct parser *parser, const struct infix *infix, struct term *left)
{
    struct term *term = begin(parser, infix->kind, left->start);
    add_part(parser, term, left);
    if (infix->level == COMPARING)
        return parse_comparison(parser, term);
    bool runs_on = infix->kind == SUM || infix->kind == AND || infix->kind == OR;
    do {
        bool subtracts = word_is(take(&parser->lexer).word, "-");
        struct term *right = parse(parser, infix->level + (infix->kind != IMPLIES));
        add_part(parser, term, subtracts ? wrap(parser, NEGATIVE, right->start, right) : right);
    } while (runs_on && (infix = next_infix(&parser->lexer)) && infix->kind == term->kind);
    return end(parser, term);
}

static struct term *parse(struct parser *parser, enum level level)
{
    if (++parser->depth > 2 * DEEPEST)
        pm_fail(place_of_token(&parser->lexer, parser->lexer.token),
                "this is nested more than %d deep; split the line", DEEPEST);
    struct term *term = parse_operand(parser, level);
    for (const struct infix *infix; (infix = next_infix(&parser->lexer)) && infix->level >= level;)
        term = parse_infix(parser, infix, term);
    parser->depth--;
    return term;
}

struct line parse_line(struct model *model, pm_node *node)
{
    model->lines++;
    struct parser parser = {{.model = model, .node = node}, lexer_new(node), 0};
    parser.line.term = parse(&parser, ANY);
    if (parser.lexer.token.kind != END)
        refuse_token(&parser.lexer, "an operator");
    parser.line.size = parser.lexer.taken;
    return parser.line;
}
