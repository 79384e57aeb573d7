/* A problem stated in YAML: variables, constraints, and perhaps an objective.
 *
 * Each line becomes one constraint, with any helpers hidden inside it, so that steps, conflicts and
 * traces speak of nothing but the user's own lines. */
#include "model.h"

#include <string.h>

/* A line this small is tried on every filling once, and kept as a table: arc consistency. */
enum { SMALL_SCOPE = 3, SMALL_DOMAIN = 64, MOST_WORK = 500000000 };

static bool list_values(const struct set *set, int *values, size_t *count)
{
    *count = 0;
    for (size_t i = 0; i < set->count; i++) {
        for (int64_t value = set->items[i].low; value <= set->items[i].high; value++) {
            if (*count == SMALL_DOMAIN)
                return false;
            values[(*count)++] = (int)value;
        }
    }
    return true;
}

static bool tabulate(const struct line *line)
{
    struct model *model = line->model;
    size_t count = line->variables.count, sizes[SMALL_SCOPE], fillings = 1;
    int scope[SMALL_SCOPE], domains[SMALL_SCOPE][SMALL_DOMAIN], values[SMALL_SCOPE];
    for (size_t i = 0; i < count; i++) {
        if (i == SMALL_SCOPE ||
            !list_values(&line->variables.items[i]->values, domains[i], &sizes[i]))
            return false;
        scope[i] = line->variables.items[i]->operand.variable;
        fillings *= sizes[i];
    }
    if (!count || (uint64_t)line->size * fillings > MOST_WORK)
        return false;
    model->rows.count = 0;
    for (size_t filling = 0; filling < fillings; filling++) {
        for (size_t i = count, rest = filling; i--; rest /= sizes[i])
            values[i] = domains[i][rest % sizes[i]];
        if (evaluate(line->term, values, &(bool){false}))
            for (size_t i = 0; i < count; i++)
                *PUSH(model->puzzle, model->rows) = values[i];
    }
    pm_add_table(model->puzzle, scope, count, model->rows.items, model->rows.count / count);
    return true;
}

/* The stock constraint has techniques of its own, which a compound would hide. */
static bool is_plain_different(const struct line *line)
{
    const struct term *term = line->term;
    for (size_t i = 0; i < term->parts.count; i++)
        if (term->parts.items[i]->kind != VARIABLE)
            return false;
    return term->kind == DIFFERENT && term->parts.count == line->variables.count &&
           term->parts.count > 1;
}

static pm_constraint *add_line(const struct line *line, const char *statement)
{
    pm_puzzle *puzzle = line->model->puzzle;
    if (is_plain_different(line))
        return lower_line(line);
    pm_begin_compound(puzzle);
    bool has_pairs = line->term->kind == DIFFERENT && !line->term->is_partial; /* for --lookahead */
    const pm_constraint *gist = !tabulate(line) || has_pairs ? lower_line(line) : NULL;
    return pm_end_compound(puzzle, statement, has_pairs ? gist : NULL);
}

static void require_text(pm_node *node)
{
    if (pm_is_list(node) || pm_is_map(node))
        pm_fail(node, "YAML takes this for %s; put the whole expression in quotes",
                pm_is_list(node) ? "a list" : "keys and values");
    if (!*pm_text(node))
        pm_fail(node, "this needs an expression; if YAML has taken it for a comment or a tag, put "
                      "it in quotes");
}

/* On one line, with single spaces. */
static const char *tidy_text(pm_puzzle *puzzle, const char *text)
{
    char *tidy = pm_alloc(puzzle, strlen(text) + 1, 1), *end = tidy;
    for (; *text; text++)
        if (!strchr(" \t\r\n", *text))
            *end++ = *text;
        else if (end > tidy && text[1] && !strchr(" \t\r\n", text[1]))
            *end++ = ' ';
    return tidy;
}

/* A second line with the same name is "name (2)". */
static const char *unique_name(pm_puzzle *puzzle, struct names *taken, const char *name)
{
    const char *unique = name;
    size_t *uses = name_find(taken, (struct word){name, strlen(name)});
    while (uses && name_find(taken, (struct word){unique, strlen(unique)}))
        unique = pm_format(puzzle, "%s (%zu)", name, ++*uses + 1);
    name_add(puzzle, taken, (struct word){unique, strlen(unique)},
             pm_alloc(puzzle, 1, sizeof *uses));
    return unique;
}

static void read_constraint(struct model *model, struct names *taken, pm_node *key, pm_node *node)
{
    pm_puzzle *puzzle = model->puzzle;
    require_text(node);
    struct line line = parse_line(model, node);
    require_truth(&line, line.term);
    const char *text = tidy_text(puzzle, pm_text(node));
    const char *name = key ? tidy_text(puzzle, pm_text(key)) : text;
    pm_constraint *constraint =
        add_line(&line, key ? pm_format(puzzle, "%s says %s", name, text) : text);
    pm_name(constraint, PM_CLUE, "%s", unique_name(puzzle, taken, name));
}

static void read_item(struct model *model, struct names *taken, pm_node *item)
{
    size_t count = 0;
    const pm_pair *pairs = pm_is_map(item) ? pm_pairs(item, &count) : NULL;
    for (size_t i = 0; i < count; i++) {
        if (strpbrk(pm_text(pairs[i].key), "<=>"))
            pm_fail(pairs[i].key,
                    "YAML takes what comes before a colon for this constraint's name, "
                    "but it looks like a constraint; write `name: constraint`");
        read_constraint(model, taken, pairs[i].key, pairs[i].value);
    }
    if (!count)
        read_constraint(model, taken, NULL, item);
}

/* A list; or one item alone; or a block of text, with a constraint on each line. */
static void read_constraints(struct model *model, pm_node *constraints)
{
    struct names taken = {0};
    size_t count = 0;
    pm_node **items = pm_is_list(constraints) ? pm_list(constraints, 0, SIZE_MAX, &count) : NULL;
    for (size_t i = 0; i < count; i++)
        read_item(model, &taken, items[i]);
    if (pm_is_map(constraints))
        read_item(model, &taken, constraints);
    if (pm_is_map(constraints) || pm_is_list(constraints))
        return;
    const char *text = pm_text(constraints);
    for (const char *at = text; *(at += strspn(at, " \t\r\n")); at += strcspn(at, "\n"))
        read_item(model, &taken, pm_slice(constraints, (size_t)(at - text), strcspn(at, "\n")));
}

static int read_objective(struct model *model, pm_node *node)
{
    pm_puzzle *puzzle = model->puzzle;
    require_text(node);
    struct line line = parse_line(model, node);
    const struct term *term = line.term;
    if (term->kind == VARIABLE && !term->family)
        return term->operand.variable;
    require_number(&line, term);
    require_fit(&(struct translator){puzzle, node, term->start, term->end - term->start},
                term->span);
    int objective =
        pm_add_helper(puzzle, (int)term->span.low, (int)term->span.high, "the objective");
    const char *text = tidy_text(puzzle, pm_text(node));
    pm_begin_compound(puzzle);
    lower_objective(&line, objective);
    pm_name(pm_end_compound(puzzle, pm_format(puzzle, "The aim is %s", text), NULL),
            term->is_partial && !is_truth(term->kind) ? PM_LAW : PM_LABEL, "%s", text);
    return objective;
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct model model = {.puzzle = puzzle};
    read_variables(&model, pm_get(definition, "variables"));
    if (pm_has(definition, "constraints"))
        read_constraints(&model, pm_get(definition, "constraints"));
    if (pm_has(definition, "minimise") && pm_has(definition, "maximise"))
        pm_fail(pm_get(definition, "maximise"),
                "a model cannot both minimise and maximise; keep one");
    if (pm_has(definition, "minimise"))
        pm_minimise(puzzle, read_objective(&model, pm_get(definition, "minimise")));
    if (pm_has(definition, "maximise"))
        pm_maximise(puzzle, read_objective(&model, pm_get(definition, "maximise")));
    return NULL;
}

PM_PLUGIN(.name = "model", .summary = "Any problem, stated as variables and constraints",
          .keys = "variables: names and their values, as `x y: 0..9` or `a b: [red, green]`\n"
                  "constraints: a list, such as `x < y` or `a name: different(x, y + 1)`\n"
                  "minimise|minimize: an expression to make least\n"
                  "maximise|maximize: an expression to make greatest\n",
          .example = "variables:\n"
                     "  x y z: 1..4\n"
                     "constraints:\n"
                     "  - different(x, y, z)\n"
                     "  - x + y = z\n"
                     "  - x > 2 * y\n",
          .build = build,
          .rules = "Give each variable one of its values, so that every constraint holds.");
