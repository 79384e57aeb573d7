/* The element constraint: result = items[index], where the items are numbers or variables.
 *
 * An index goes if its item can no longer equal the result, and the result keeps what the items
 * that are left can be. Once the index is known, its item and the result are the same.
 *
 *     r = [5, 7, 5, 9][i], r in {5, 6}:    i keeps 1 and 3, and r is 5.
 *
 * That is domain consistency, in one pass over the values of the index. */
#include "core/constraints/scope.h"
#include "core/constraints/values.h"

#include <string.h>

enum { MOST_ITEMS_SHOWN = 4 };

struct element {
    const int *numbers;     /* the items, or NULL if they are variables */
    const uint32_t *items;  /* where in the scope those are */
    uint32_t index, result; /* and these */
    int first, last;        /* the indexes that have an item */
};

static pm_domain item_at(const struct element *element, const pm_domain *domains, int index)
{
    if (!element->numbers)
        return domains[element->items[index - element->first]];
    int number = element->numbers[index - element->first];
    return (pm_domain){.min = number, .max = number};
}

static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct element *element = constraint->data;
    int index = values[element->index];
    if (index < element->first || index > element->last)
        return false;
    index -= element->first;
    return values[element->result] ==
           (element->numbers ? element->numbers[index] : values[element->items[index]]);
}

static const char *demand_words(pm_context *context, const pm_constraint *constraint)
{
    const struct element *element = constraint->data;
    return pm_phrase(context, "%s needs %s to be the item that %s picks", constraint->name,
                     pm_variable_name(context, element->result),
                     pm_variable_name(context, element->index));
}

/* "2 picks 7 and 4 picks 9", or for many just "i is 1 to 9". */
static const char *items_words(pm_context *context, const struct element *element,
                               const pm_domain *domains, pm_domain indexes)
{
    pm_keep(&indexes, element->first, element->last);
    size_t count = (size_t)pm_size(&indexes), told = 0;
    if (!count || count > MOST_ITEMS_SHOWN)
        return state_words(context, element->index, &domains[element->index]);
    const char *text = "";
    for (int index = indexes.min; index <= indexes.max; index = pm_next(&indexes, index)) {
        pm_domain item = item_at(element, domains, index);
        pm_extend(context, &text, "%s%s picks %s", pm_comma(told++, count, " and "),
                  pm_value_name(context, element->index, index),
                  element->numbers
                      ? pm_value_name(context, element->result, item.min)
                      : pm_phrase(context, "%s (%s)",
                                  pm_variable_name(context, element->items[index - element->first]),
                                  pm_values_name(context, element->items[index - element->first],
                                                 item, " or ")));
    }
    return text;
}

static void find_supports(pm_context *context, const struct element *element,
                          const pm_domain *domains, pm_domain *indexes, pm_domain *results)
{
    const pm_domain *index = &domains[element->index], *result = &domains[element->result];
    int last = (int)lesser(index->max, element->last);
    for (int from = (int)greater(index->min, element->first); from <= last; from += 64) {
        pm_set kept = 0;
        for (pm_set rest = pm_window(index, from) & pm_range(0, last - from); rest;) {
            int bit = pm_pop(&rest);
            pm_domain item = item_at(element, domains, from + bit);
            if (!pm_is_fixed(&item)) {
                kept |= (pm_set)find_common(context, &item, result, results) << bit;
            } else if (pm_contains(result, item.min)) {
                include(results, item.min);
                kept |= (pm_set)1 << bit;
            }
        }
        if (kept)
            include_window(indexes, from, kept);
    }
}

static bool filter(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const struct element *element = constraint->data;
    pm_domain *index = &domains[element->index], *result = &domains[element->result];
    pm_domain indexes = none_of(context, index), results = none_of(context, result);
    pm_domain was = *result;
    bool aloud = pm_explaining(context);
    find_supports(context, element, domains, &indexes, &results);

    if (!pm_intersect(context, index, &indexes) && !aloud)
        return false;
    if (aloud && index->narrowed) {
        pm_say(context, "%s, and %s", demand_words(context, constraint),
               state_words(context, element->result, &was));
        return true;
    }
    if (!pm_intersect(context, result, &results) && !aloud)
        return false;
    if (aloud && result->narrowed)
        pm_say(context, "%s, and %s", demand_words(context, constraint),
               items_words(context, element, domains, *index));
    if (element->numbers || !pm_is_fixed(index) || index->min > element->last ||
        index->min < element->first)
        return true;
    pm_domain *item = &domains[element->items[index->min - element->first]];
    bool possible = pm_intersect(context, item, result);
    if (aloud && item->narrowed)
        pm_say(context, "%s, %s and %s", demand_words(context, constraint),
               state_words(context, element->index, index),
               state_words(context, element->result, &was));
    return possible || aloud;
}

static bool filter_words(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context;
    const struct element *element = constraint->data;
    pm_set indexes = 0, results = 0;
    pm_set rest = domains[element->index] & pm_range(element->first, element->last);
    while (rest) {
        int index = pm_pop(&rest), at = index - element->first;
        pm_set item =
            element->numbers ? pm_only(element->numbers[at]) : domains[element->items[at]];
        pm_set common = item & domains[element->result];
        results |= common;
        indexes |= (pm_set)(common != 0) << index;
    }
    domains[element->index] &= indexes;
    domains[element->result] &= results;
    if (!element->numbers && pm_is_single(indexes))
        domains[element->items[pm_min(indexes) - element->first]] &= results;
    return indexes;
}

static const pm_technique pick = {
    .size = sizeof(pm_technique),
    .name = "element",
    .summary = "An index goes if its item cannot be the result, and a result goes if no index that "
               "is left gives it.",
    .wide_filter = filter,
    .level = PM_MEDIUM,
    .rank = 10,
};

static const pm_technique pick_once = {.size = sizeof(pm_technique),
                                       .filter = filter_words,
                                       .wide_filter = filter,
                                       .idempotent = true};

static const pm_technique *const techniques[] = {&pick, NULL};
static const pm_rule rule = {.size = sizeof(pm_rule),
                             .name = "element",
                             .holds = holds,
                             .techniques = techniques,
                             .quick = &pick_once};
/* Where the index is an item or the result, narrowing it may give the filter more to do. */
static const pm_rule tangled_rule = {.size = sizeof(pm_rule),
                                     .name = "element",
                                     .holds = holds,
                                     .techniques = techniques,
                                     .quick = &pick};

static pm_constraint *add(pm_puzzle *puzzle, int index, int first, const int *numbers,
                          const int *variables, size_t count, int result)
{
    if (!count || (!numbers && !variables) || first < -PM_LARGEST ||
        count > (size_t)(PM_LARGEST - (int64_t)first))
        pm_misuse(puzzle, "an element constraint needs some items, with indexes within ±%d",
                  PM_LARGEST);
    size_t listed = variables ? count : 0;
    struct scope scope = scope_of(puzzle, variables, listed, (int[]){index, result}, 2);
    struct element *element = pm_alloc(puzzle, 1, sizeof *element);
    *element = (struct element){
        NULL, scope.at, scope.at[listed], scope.at[listed + 1], first, first + (int)count - 1};
    if (numbers)
        element->numbers =
            memcpy(pm_alloc(puzzle, count, sizeof *numbers), numbers, count * sizeof *numbers);
    bool is_tangled = index == result;
    for (size_t i = 0; i < listed; i++)
        is_tangled |= variables[i] == index || variables[i] == result;
    return pm_add_constraint(puzzle, is_tangled ? &tangled_rule : &rule, scope.variables,
                             scope.count, 0, element);
}

pm_constraint *pm_add_lookup(pm_puzzle *puzzle, int index, int first, const int *numbers,
                             size_t count, int result)
{
    return add(puzzle, index, first, numbers, NULL, count, result);
}

pm_constraint *pm_add_element(pm_puzzle *puzzle, int index, int first, const int *variables,
                              size_t count, int result)
{
    return add(puzzle, index, first, NULL, variables, count, result);
}
