/* A clause: at least one of some literals is true. Its filter is unit propagation: when all but one
 * variable have lost the values that would do, the last must take one of its own.
 *
 *     x = 1 or y != 2 or z = 5:    x is 0 and y is 2, so z is 5.
 *
 * It stops at the second variable that could still do, and so mostly looks at few. */
#include "core/constraints/scope.h"
#include "core/constraints/values.h"

/* All the literals of one variable: it is one of `values`, or if `negated` it is none of them. */
struct option {
    int *values;
    size_t count;
    bool negated;
};

struct clause {
    struct option *options;
    pm_set words[]; /* the values from 0 to 63 that satisfy each */
};

static bool can_satisfy(const struct option *option, const pm_domain *domain)
{
    if (option->negated)
        return !option->count || !pm_is_fixed(domain) || domain->min != option->values[0];
    for (size_t i = 0; i < option->count; i++)
        if (pm_contains(domain, option->values[i]))
            return true;
    return false;
}

static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct clause *clause = constraint->data;
    for (size_t i = 0; i < constraint->count; i++)
        if (can_satisfy(&clause->options[i], &(pm_domain){.min = values[i], .max = values[i]}))
            return true;
    return false;
}

static void satisfy(pm_context *context, const struct option *option, pm_domain *domain)
{
    pm_domain kept = none_of(context, domain);
    for (size_t i = 0; i < option->count; i++)
        if (pm_contains(domain, option->values[i]))
            include(&kept, option->values[i]);
    if (option->negated)
        pm_remove(context, domain, kept.min, kept.max);
    else
        pm_intersect(context, domain, &kept);
}

/* "the rule needs x to be 1 or y not to be 2, but x is 0". `last` may be past the end. */
static void say_unit(pm_context *context, const pm_constraint *constraint, const pm_domain *domains,
                     size_t last)
{
    const struct option *options = ((const struct clause *)constraint->data)->options;
    const char *needs = "", *facts = "";
    for (size_t i = 0, told = 0; i < constraint->count; i++) {
        pm_extend(context, &needs, "%s%s %sto be ", pm_comma(i, constraint->count, " or "),
                  pm_variable_name(context, i), options[i].negated ? "not " : "");
        for (size_t j = 0; j < options[i].count; j++)
            pm_extend(context, &needs, "%s%s", pm_comma(j, options[i].count, " or "),
                      pm_value_name(context, i, options[i].values[j]));
        if (i != last)
            pm_extend(context, &facts, "%s%s",
                      pm_comma(told++, constraint->count - (last < constraint->count), " and "),
                      state_words(context, i, &domains[i]));
    }
    pm_say(context, "%s needs %s%s%s", constraint->name, needs, *facts ? ", but " : "", facts);
}

static bool filter(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const struct clause *clause = constraint->data;
    size_t last = constraint->count;
    for (size_t i = 0; i < constraint->count; i++) {
        if (!can_satisfy(&clause->options[i], &domains[i]))
            continue;
        if (last < constraint->count || pm_is_fixed(&domains[i]))
            return true;
        last = i;
    }
    bool possible = last < constraint->count;
    if (possible)
        satisfy(context, &clause->options[last], &domains[last]);
    if ((!possible || domains[last].narrowed) && pm_explaining(context))
        say_unit(context, constraint, domains, last);
    return possible;
}

static bool filter_words(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context;
    const pm_set *words = ((const struct clause *)constraint->data)->words;
    size_t last = constraint->count;
    for (size_t i = 0; i < constraint->count; i++) {
        if (!(domains[i] & words[i]))
            continue;
        if (last < constraint->count || !(domains[i] & ~words[i]))
            return true;
        last = i;
    }
    return last < constraint->count && (domains[last] &= words[last]);
}

static const pm_technique unit = {
    .size = sizeof(pm_technique),
    .name = "last-option",
    .summary = "One of several things must be so, and all but one have been ruled out. Textbooks "
               "say unit propagation.",
    .wide_filter = filter,
    .level = PM_EASY,
    .rank = 20,
    .exact = true,
};

static const pm_technique quick = {
    .size = sizeof(pm_technique), .filter = filter_words, .wide_filter = filter, .exact = true};

static const pm_rule rule = {.size = sizeof(pm_rule),
                             .name = "clause",
                             .holds = holds,
                             .techniques = (const pm_technique *const[]){&unit, NULL},
                             .quick = &quick};

/* x != 1 takes in x = 2. With x = 1 or x != 2 it is always true: negated, with no values. */
static void add_literal(struct option *option, pm_literal literal)
{
    bool is_listed = false;
    for (size_t i = 0; i < option->count; i++)
        is_listed |= option->values[i] == literal.value;
    if (option->negated) {
        option->count = is_listed == literal.negated ? option->count : 0;
        return;
    }
    option->negated = literal.negated;
    option->count = literal.negated ? 0 : option->count;
    if (!is_listed)
        option->values[option->count++] = literal.value;
}

pm_constraint *pm_add_clause(pm_puzzle *puzzle, const pm_literal *literals, size_t count)
{
    int *values = pm_alloc(puzzle, count, sizeof *values);
    for (size_t i = 0; i < count && literals; i++)
        values[i] = literals[i].variable;
    struct scope scope = scope_of(puzzle, literals ? values : NULL, count, NULL, 0);
    struct clause *clause = pm_alloc(puzzle, 1, sizeof *clause + scope.count * sizeof(pm_set));
    struct option *options = clause->options = pm_alloc(puzzle, scope.count, sizeof *options);
    for (size_t i = 0; i < count; i++)
        options[scope.at[i]].count++;
    for (size_t i = 0; i < scope.count; i++) {
        size_t room = options[i].count;
        options[i] = (struct option){.values = values};
        values += room;
    }
    for (size_t i = 0; i < count && literals; i++) {
        add_literal(&options[scope.at[i]], literals[i]);
        pm_set word = pm_only(literals[i].value);
        clause->words[scope.at[i]] |= literals[i].negated ? ~word : word;
    }
    return pm_add_constraint(puzzle, &rule, scope.variables, scope.count, 0, clause);
}
