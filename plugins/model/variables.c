/* Reading `variables`: some names, and then the numbers or the named values that they may take. */
#include "advice.h"

#include <string.h>

struct declaration {
    pm_node *names;
    struct set values;
    LIST(pm_node *) words; /* its named values */
    struct declaration
        *joined; /* one with which it shares a value, nearer the head of the family */
    struct family family;
};

static struct word word_of(pm_node *node)
{
    return (struct word){pm_text(node), strlen(pm_text(node))};
}

static int64_t read_bound(struct lexer *lexer)
{
    size_t start = lexer->token.start;
    int sign = accept(lexer, "-") ? -1 : 1;
    if (sign > 0)
        accept(lexer, "+");
    if (lexer->token.kind != DIGITS)
        refuse_token(lexer, "a whole number; write values as 0..9, [1, 3, 5] or [red, green]");
    int64_t number = take(lexer).number;
    if (number > PM_LARGEST)
        pm_fail(pm_slice(lexer->node, start, lexer->taken_to - start),
                "values must be within ±2,000,000,000");
    return sign * number;
}

/* 3, or 1..5, or several with commas or spaces between. */
static void read_numbers(pm_puzzle *puzzle, pm_node *node, struct set *values)
{
    struct lexer lexer = lexer_new(node);
    do {
        size_t start = lexer.token.start;
        if (is_next(&lexer, "-") && start && start == lexer.taken_to &&
            lexer.text[start - 1] != ',')
            pm_fail(place_of_token(&lexer, lexer.token), "write a range with two dots, as in 0..9");
        struct span span = {read_bound(&lexer), 0};
        span.high = accept(&lexer, "..") ? read_bound(&lexer) : span.low;
        if (span.low > span.high)
            pm_fail(pm_slice(node, start, lexer.taken_to - start),
                    "this range is empty; put the lower number first");
        if (is_next(&lexer, "-") && lexer.text[lexer.token.end] == ' ')
            pm_fail(place_of_token(&lexer, lexer.token), "write a range with two dots, as in 0..9");
        *PUSH(puzzle, *values) = span;
    } while (accept(&lexer, ",") || lexer.token.kind != END);
}

static bool is_numeric(pm_node *node)
{
    struct lexer lexer = lexer_new(node);
    return lexer.token.kind == DIGITS || is_next(&lexer, "-") || is_next(&lexer, "+");
}

static void read_values(pm_puzzle *puzzle, pm_node *node, struct declaration *declaration)
{
    static const char cure[] = "write values as 0..9, [1, 3, 5] or [red, green]";
    if (pm_is_map(node))
        pm_fail(node, "YAML takes this for keys and values; %s", cure);
    bool is_text = !pm_is_list(node);
    size_t count = 1;
    if (is_text && !strpbrk(pm_text(node), ",") && !is_numeric(node))
        pm_fail(node, "these are no values; %s", cure);
    pm_node **items = is_text && is_numeric(node) ? &node : pm_list(node, 1, SIZE_MAX, &count);
    for (size_t i = 0; i < count; i++) {
        if (pm_is_list(items[i]) || pm_is_map(items[i]) || !*pm_text(items[i]))
            pm_fail(items[i], "this is no value; %s", cure);
        if (is_numeric(items[i]))
            read_numbers(puzzle, items[i], &declaration->values);
        else if (strstr(pm_text(items[i]), "..") || (count == 1 && strchr(pm_text(items[i]), ' ')))
            pm_fail(items[i], "list each named value, with commas between: [red, green, blue]");
        else
            *PUSH(puzzle, declaration->words) = items[i];
        if (declaration->values.count && declaration->words.count)
            pm_fail(items[i], "a variable's values must be all numbers or all names");
    }
}

static struct declaration *head_of(struct declaration *declaration)
{
    struct declaration *head = declaration;
    while (head->joined)
        head = head->joined;
    if (declaration != head)
        declaration->joined = head;
    return head;
}

/* The longest list of a family is its head, and so sets the order. */
static void join_families(pm_puzzle *puzzle, struct declaration *declarations, size_t count)
{
    struct names first_use = {0};
    for (struct declaration *next = declarations; next < declarations + count; next++) {
        for (size_t i = 0; i < next->words.count; i++) {
            struct declaration *other = name_find(&first_use, word_of(next->words.items[i]));
            if (!other)
                name_add(puzzle, &first_use, word_of(next->words.items[i]), other = next);
            struct declaration *one = head_of(next);
            other = head_of(other);
            if (one != other && one->words.count > other->words.count)
                other->joined = one;
            else if (one != other)
                one->joined = other;
        }
    }
}

static struct symbol *add_symbol(struct model *model, pm_node *name, struct symbol meaning)
{
    struct symbol *symbol = pm_alloc(model->puzzle, 1, sizeof *symbol);
    *symbol = meaning;
    symbol->name = pm_text(name);
    name_add(model->puzzle, &model->names, word_of(name), symbol);
    return *PUSH(model->puzzle, model->symbols) = symbol;
}

static void number_values(struct model *model, struct declaration *declaration)
{
    struct family *family = &head_of(declaration)->family;
    int64_t previous = -1;
    for (size_t i = 0; i < declaration->words.count; i++) {
        pm_node *word = declaration->words.items[i];
        struct symbol *symbol = name_find(&model->names, word_of(word));
        if (!symbol && family->names.count == MOST_NAMED_VALUES)
            pm_fail(word, "a list may have %d named values at most", MOST_NAMED_VALUES);
        if (!symbol) {
            symbol = add_symbol(model, word,
                                (struct symbol){.operand = constant((int64_t)family->names.count),
                                                .family = family});
            *PUSH(model->puzzle, family->names) = symbol->name;
        }
        family->is_disordered |= symbol->operand.number < previous;
        previous = symbol->operand.number;
        *PUSH(model->puzzle, declaration->values) = (struct span){previous, previous};
    }
}

static void check_name(struct model *model, pm_node *name, struct token token)
{
    const char *text = pm_text(name);
    if (token.kind != WORD || (*text >= '0' && *text <= '9') || is_keyword(token.word))
        pm_fail(name,
                "`%s` cannot be in a variable's name; use letters, digits and _, begin with a "
                "letter, and avoid `and`, `or`, `not` and `in`",
                text);
    const struct symbol *other = name_find(&model->names, token.word);
    if (other)
        pm_fail(name, "`%s` is %s; rename one", text,
                is_constant(other->operand) ? "both a variable and a value" : "declared twice");
}

static void add_variables(struct model *model, struct declaration *declaration)
{
    struct family *family = declaration->words.count ? &head_of(declaration)->family : NULL;
    struct lexer lexer = lexer_new(declaration->names);
    size_t count = 0;
    int last;
    set_tidy(&declaration->values);
    do {
        struct token token = take(&lexer);
        pm_node *name = place_of_token(&lexer, token);
        check_name(model, name, token);
        last = declare(model->puzzle, &declaration->values, pm_text(name), false);
        add_symbol(model, name,
                   (struct symbol){
                       .operand = variable(last), .family = family, .values = declaration->values});
        count++;
    } while (accept(&lexer, ",") || lexer.token.kind != END);
    if (!family)
        return;
    *PUSH(model->puzzle, family->names) = NULL;
    family->names.count--;
    pm_name_values(model->puzzle, last + 1 - (int)count, count, family->names.items);
}

void read_variables(struct model *model, pm_node *variables)
{
    size_t count = 0;
    const pm_pair *pairs = pm_is_map(variables) ? pm_pairs(variables, &count) : NULL;
    if (!count)
        pm_fail(variables, "`variables` needs a line such as `x y z: 0..9` for each kind, with a "
                           "space after the colon and no dash");
    struct declaration *declarations = pm_alloc(model->puzzle, count, sizeof *declarations);
    for (size_t i = 0; i < count; i++) {
        declarations[i].names = pairs[i].key;
        read_values(model->puzzle, pairs[i].value, &declarations[i]);
    }
    join_families(model->puzzle, declarations, count);
    for (int heads = 1; heads >= 0; heads--)
        for (size_t i = 0; i < count; i++)
            if ((declarations[i].joined == NULL) == heads)
                number_values(model, &declarations[i]);
    for (size_t i = 0; i < count; i++)
        add_variables(model, &declarations[i]);
}
