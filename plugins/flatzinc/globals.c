/* The builtins that take more than one call to translate. */
#include "flatzinc.h"

enum { MOST_TABULATED = 20000 };

/* A helper for the parity of each beginning of the list. */
static pm_constraint *post_parity(const struct translator *translator, const struct operand *bits,
                                  size_t count)
{
    struct operand odd = count > 1 ? bits[0] : constant(0);
    for (size_t i = 1; i + 1 < count; i++)
        odd = test(translator, odd, PM_NOT_EQUAL, bits[i]);
    return compare_two(translator, odd, PM_NOT_EQUAL, count ? bits[count - 1] : odd, constant(1));
}

static pm_constraint *post_count(const struct translator *translator, const struct operand *counted,
                                 size_t count, int64_t value, struct operand total)
{
    if (!count || value < -PM_LARGEST || value > PM_LARGEST)
        return compare_two(translator, total, PM_EQUAL, constant(0), constant(1));
    if (is_constant(total) && (total.number < 0 || (uint64_t)total.number > count))
        return impossible(translator);
    const int *variables = as_distinct(translator, counted, count);
    if (is_constant(total))
        return pm_add_count(translator->puzzle, variables, count, (int)value, (int)total.number,
                            (int)total.number);
    return pm_add_count_of(translator->puzzle, variables, count, (int)value, total.variable);
}

/* MiniZinc's states count from 1, and 0 is failure. The kernel starts at 0, so that is the start.
 */
static int state_of(int64_t state, int64_t start)
{
    return state == start ? 0 : (int)state;
}

static pm_constraint *post_regular(struct flatzinc *model, const struct argument *arguments)
{
    const struct translator *translator = &model->translator;
    const struct argument *next = &arguments[2];
    int64_t symbols = arguments[1].scalar.number, start = arguments[3].scalar.number;
    int64_t states = symbols > 0 ? (int64_t)next->count / symbols : 0;
    if (start < 1 || start > states)
        pm_fail(place_of(translator), "the automaton does not have its first state");
    LIST(pm_transition) transitions = {0};
    LIST(int) accepting = {0};
    for (int64_t i = 0; i < states * symbols; i++)
        if (next->items[i].number > 0 && next->items[i].number <= states)
            *PUSH(model->puzzle, transitions) =
                (pm_transition){state_of(i / symbols + 1, start), (int)(i % symbols) + 1,
                                state_of(next->items[i].number, start)};
    for (int64_t state = 1; state <= states; state++)
        if (set_has(arguments[4].set, state))
            *PUSH(model->puzzle, accepting) = state_of(state, start);
    if (!arguments->count)
        return set_has(arguments[4].set, start) ? NULL : impossible(translator);
    if (!transitions.count || !accepting.count)
        return impossible(translator);
    return pm_add_regular(
        model->puzzle, as_distinct(translator, resolve_all(model, arguments), arguments->count),
        arguments->count, transitions.items, transitions.count, accepting.items, accepting.count);
}

pm_constraint *post_global(struct flatzinc *model, const struct item *item,
                           const struct operand *at)
{
    const struct translator *translator = &model->translator;
    const struct argument *arguments = item->arguments;
    enum shape shape = item->builtin->shape;
    if (shape == POWER || shape == REGULAR)
        return shape == POWER ? post_power(translator, at) : post_regular(model, arguments);
    const struct operand *operands = resolve_all(model, arguments);
    size_t count = arguments->count;
    if (shape == PARITY)
        return post_parity(translator, operands, count);
    if (shape == COUNT)
        return post_count(translator, operands, count, at[1].number, at[2]);
    if (!count || arguments[1].count % count)
        pm_fail(place_of(translator), "each row of a table needs a value for each variable");
    return match_row(translator, operands, count, arguments[1].items, arguments[1].count / count);
}

/* The index of a matrix is a sum of three terms, and wants its holes passed on. The widest term
 * goes last, and is worked out from the others. */
pm_constraint *post_as_table(struct flatzinc *model)
{
    const struct sum *sum = &model->sum;
    if (sum->variables.count != 3)
        return NULL;
    pm_domain domains[3];
    size_t last = 0;
    for (size_t i = 0; i < 3; i++) {
        domains[i] = pm_declared(model->puzzle, sum->variables.items[i]);
        last = pm_size(&domains[i]) > pm_size(&domains[last]) ? i : last;
    }
    size_t one = (last + 1) % 3, other = (last + 2) % 3;
    const int64_t *by = sum->coefficients.items;
    const int *variables = sum->variables.items;
    if (pm_size(&domains[one]) > MOST_TABULATED / pm_size(&domains[other]))
        return NULL;
    model->rows.count = 0;
    for (int x = domains[one].min; x <= domains[one].max; x = pm_next(&domains[one], x)) {
        for (int y = domains[other].min; y <= domains[other].max; y = pm_next(&domains[other], y)) {
            int64_t rest = -sum->constant - by[one] * x - by[other] * y,
                    row[] = {x, y, rest / by[last]};
            for (int i = 0; i < 3 && rest % by[last] == 0 && pm_contains(&domains[last], row[2]);
                 i++)
                *PUSH(model->puzzle, model->rows) = (int)row[i];
        }
    }
    return pm_add_table(model->puzzle, (int[]){variables[one], variables[other], variables[last]},
                        3, model->rows.items, model->rows.count / 3);
}
