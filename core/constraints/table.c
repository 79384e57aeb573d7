/* The table constraint: keep the values of the rows that still fit. That is domain consistency.
 *
 * The rows are kept as a trie, so that one value which has gone rules out all that follow it. The
 * last column is kept in words, 64 values to each.
 *
 *     (1, 2, 3) (1, 2, 5) (1, 4, 4) (7, 0, 0)         1 ─ 2 ─ {3, 5}      7 ─ 0 ─ {0}
 *                                                       └ 4 ─ {4}
 *
 * A call visits each node whose path still fits, once: for two columns, a step for each value. */
#include "core/constraints/either.h"
#include "core/constraints/support.h"
#include "core/constraints/trie.h"

#include <string.h>

static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct trie *table = constraint->data;
    uint32_t at = 0, end = table->size;
    for (size_t column = 0; column + 1 < constraint->count; column++) {
        while (at < end && table->nodes[at].value != values[column])
            at = table->nodes[at].next;
        if (at == end)
            return false;
        end = table->nodes[at++].next;
    }
    for (; at < end; at++)
        if (table->nodes[at].window &
            pm_only((int64_t)values[constraint->count - 1] - table->nodes[at].value))
            return true;
    return false;
}

struct walk {
    const struct trie_node *nodes;
    size_t last; /* column */
    struct either domains, used;
    struct support *support; /* if not NULL, it gets each row, made in `row` */
    int *row;
};

static inline void use(const struct walk *walk, bool is_wide, size_t column, int from,
                       pm_set window)
{
    if (is_wide)
        include_window(&walk->used.domains[column], from, window);
    else
        walk->used.words[column] |= from < 0 ? window >> -from : window << from;
}

/* Each returns whether some row below the nodes from `at` to `end` fits. */
static inline bool walk_leaves(const struct walk *walk, bool is_wide, uint32_t at, uint32_t end)
{
    struct either domains = {is_wide, walk->domains.words, walk->domains.domains};
    bool fits = false;
    for (; at < end; at++) {
        int from = walk->nodes[at].value;
        pm_set window = walk->nodes[at].window & window_at(domains, walk->last, from);
        if (!window)
            continue;
        fits = true;
        use(walk, is_wide, walk->last, from, window);
        while (is_wide && walk->support && window) {
            walk->row[walk->last] = from + pm_pop(&window);
            support_add(walk->support, walk->row);
        }
    }
    return fits;
}

/* It keeps its own stack, as a table may have any number of columns. */
struct level {
    uint32_t at, end;
    bool fits;
};

static inline bool walk_trie(const struct walk *walk, bool is_wide, struct level *levels,
                             uint32_t size)
{
    struct either domains = {is_wide, walk->domains.words, walk->domains.domains};
    if (!walk->last)
        return walk_leaves(walk, is_wide, 0, size);
    struct level level = {0, size, false};
    for (size_t column = 0;; level.at = walk->nodes[level.at].next) {
        bool fits;
        if (level.at == level.end) {
            if (!column)
                return level.fits;
            fits = level.fits;
            level = levels[--column];
        } else {
            for (; column + 1 < walk->last && has_at(domains, column, walk->nodes[level.at].value);
                 level = (struct level){level.at + 1, walk->nodes[level.at].next, false}) {
                if (is_wide && walk->support)
                    walk->row[column] = walk->nodes[level.at].value;
                levels[column++] = level;
            }
            const struct trie_node *node = &walk->nodes[level.at];
            if (is_wide && walk->support)
                walk->row[column] = node->value;
            fits = has_at(domains, column, node->value) &&
                   walk_leaves(walk, is_wide, level.at + 1, node->next);
        }
        if (fits)
            use(walk, is_wide, column, walk->nodes[level.at].value, 1);
        level.fits |= fits;
    }
}

static bool filter(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const struct trie *table = constraint->data;
    struct support support = support_new(context, constraint, domains);
    struct walk walk = {
        table->nodes, constraint->count - 1, {.domains = domains}, .used.domains = support.used};
    if (pm_explaining(context)) {
        walk.support = &support;
        walk.row = pm_scratch(context, constraint->count, sizeof *walk.row);
    }
    struct level *levels = pm_scratch(context, constraint->count, sizeof *levels);
    if (walk_trie(&walk, true, levels, table->size) && !walk.support)
        support.fillings = 1;
    return support_apply(&support, true);
}

static bool filter_words(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    const struct trie *table = constraint->data;
    pm_set *used = pm_scratch(context, constraint->count, sizeof *used + sizeof(struct level));
    struct walk walk = {
        table->nodes, constraint->count - 1, {.words = domains}, .used.words = used};
    bool fits = walk_trie(&walk, false, (struct level *)(used + constraint->count), table->size);
    memcpy(domains, used, constraint->count * sizeof *used);
    return fits;
}

static const pm_technique table_lookup = {
    .size = sizeof(pm_technique),
    .name = "table",
    .summary = "Go through the allowed rows that still fit the candidates. A value that none of "
               "them uses goes.",
    .wide_filter = filter,
    .level = PM_HARD,
    .rank = 10,
    .exact = true,
};

static const pm_technique quick = {
    .size = sizeof(pm_technique), .filter = filter_words, .wide_filter = filter, .exact = true};

static const pm_rule table_rule = {.size = sizeof(pm_rule),
                                   .name = "table",
                                   .holds = holds,
                                   .techniques = (const pm_technique *const[]){&table_lookup, NULL},
                                   .quick = &quick};

pm_constraint *pm_add_table(pm_puzzle *puzzle, const int *variables, size_t count,
                            const int *tuples, size_t rows)
{
    if (rows && !tuples)
        pm_misuse(puzzle, "a table has no tuples");
    struct scope scope = scope_of(puzzle, variables, count, NULL, 0);
    return pm_add_constraint(puzzle, &table_rule, scope.variables, scope.count, 0,
                             count ? trie_of(puzzle, &scope, count, tuples, rows) : NULL);
}
