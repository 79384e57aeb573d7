/* Values that must rise from left to right, with a filter that has the fault that is asked for. */
#include <pencilmark/plugin.h>
#include <string.h>

struct rising {
    const char *fault;
    int calls; /* only a faulty filter touches this */
};

static bool has(const pm_constraint *row, const char *fault)
{
    return strcmp(((const struct rising *)row->data)->fault, fault) == 0;
}

static bool rises(const pm_constraint *row, const int *values)
{
    for (size_t i = 1; i < row->count; i++)
        if (values[i - 1] >= values[i])
            return false;
    return true;
}

static pm_set above(int value)
{
    return ~(pm_set)0 << value << 1;
}

/* False if the domain empties. */
static bool keep(pm_context *context, const pm_constraint *row, pm_set *domain, pm_set allowed)
{
    if (!(*domain & ~allowed))
        return true;
    bool possible = (*domain &= allowed) != 0;
    if (!has(row, "wordless"))
        pm_say(context, "The values rise");
    return possible;
}

static bool push_up(pm_context *context, const pm_constraint *row, pm_set *domains)
{
    for (size_t i = 1; i < row->count; i++) {
        pm_set allowed = above(pm_min(domains[i - 1]));
        if (has(row, "too-eager") || (has(row, "too-eager-aloud") && pm_explaining(context)))
            allowed <<= 1;
        if (!keep(context, row, &domains[i], allowed))
            return false;
    }
    return true;
}

static bool push_down(pm_context *context, const pm_constraint *row, pm_set *domains)
{
    for (size_t i = row->count - 1; i > 0; i--)
        if (!keep(context, row, &domains[i - 1], pm_only(pm_max(domains[i])) - 1))
            return false;
    return true;
}

static bool all_are_open(const pm_constraint *row, const pm_set *domains)
{
    for (size_t i = 0; i < row->count; i++)
        if (pm_is_single(domains[i]))
            return false;
    return true;
}

static bool filter(pm_context *context, const pm_constraint *row, pm_set *domains)
{
    if (has(row, "adds"))
        domains[0] |= pm_only(1);
    if (has(row, "misuse"))
        pm_variable_name(context, row->count);
    if (has(row, "rare") && domains[0] == (pm_only(2) | pm_only(4)))
        return keep(context, row, &domains[0], pm_only(2));
    if (has(row, "only-when-wide") && all_are_open(row, domains) && !(domains[0] & pm_only(1)))
        return false;
    if (has(row, "remembers") && ((struct rising *)row->data)->calls++ % 2)
        return true;
    while (has(row, "endless") && domains[1] & pm_only(1) && !pm_is_single(domains[1]))
        keep(context, row, &domains[1], ~pm_only(1));
    bool is_lazy = has(row, "weak") || has(row, "not-exact") ||
                   (has(row, "lazy-aloud") && pm_explaining(context));
    return push_up(context, row, domains) && (is_lazy || push_down(context, row, domains));
}

static bool skip_two(pm_context *context, const pm_constraint *row, pm_set *domains)
{
    domains[0] &= ~pm_only(2);
    return domains[0] && filter(context, row, domains);
}

static bool precheck(pm_context *context, const pm_constraint *row)
{
    pm_say(context, "The omens are bad");
    return !has(row, "bad-precheck");
}

static bool begins_with_zero(const pm_constraint *row, const int *values)
{
    (void)row;
    return values[0] == 0;
}

static pm_rule *make_rule(pm_puzzle *puzzle, const char *name, bool exact, bool implied)
{
    pm_technique *technique = pm_alloc(puzzle, 1, sizeof *technique);
    *technique =
        (pm_technique){.size = sizeof *technique, .name = name, .filter = filter, .exact = exact};
    const pm_technique **techniques = pm_alloc(puzzle, 2, sizeof *techniques);
    techniques[0] = technique;
    pm_rule *rule = pm_alloc(puzzle, 1, sizeof *rule);
    *rule = (pm_rule){.size = sizeof *rule,
                      .name = name,
                      .holds = rises,
                      .techniques = techniques,
                      .precheck = precheck,
                      .implied = implied};
    return rule;
}

/* With `implied`, stock constraints between neighbours say it all, and the filter only helps. */
static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct rising *rising = pm_alloc(puzzle, 1, sizeof *rising);
    rising->fault = pm_text(pm_get(definition, "fault"));
    size_t count = (size_t)pm_int(pm_get(definition, "count"), 2, 40);
    bool implied = pm_has(definition, "implied") && pm_bool(pm_get(definition, "implied"));
    int row[40];
    for (size_t i = 0; i < count; i++) {
        row[i] = pm_add_variable(puzzle, 1, (int)count + 4, "x%zu", i + 1);
        if (implied && i > 0)
            pm_add_linear(puzzle, row + i - 1, 2, (int64_t[]){-1, 1}, PM_AT_LEAST, 1);
    }
    bool exact = strcmp(rising->fault, "not-exact") == 0 || strcmp(rising->fault, "exact") == 0;
    pm_rule *rule = make_rule(puzzle, "rise", exact, implied);
    static const pm_technique hasty = {.size = sizeof hasty, .name = "hasty", .filter = skip_two};
    rule->quick = strcmp(rising->fault, "quick") == 0 ? &hasty : NULL;
    rule->shortcut = strcmp(rising->fault, "shortcut") == 0 ? &hasty : NULL;
    pm_name(pm_add_constraint(puzzle, rule, row, count, 0, rising), PM_LAW, "the row");
    static const pm_rule untrue = {
        .size = sizeof untrue, .name = "zero", .holds = begins_with_zero, .implied = true};
    if (strcmp(rising->fault, "not-implied") == 0)
        pm_add_constraint(puzzle, &untrue, row, 1, 0, NULL);
    return rising;
}

PM_PLUGIN(.name = "rising", .keys = "fault: which\ncount: of values\nimplied: whether\n",
          .build = build);
