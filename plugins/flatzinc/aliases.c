/* Flattening gives one variable several names. They are merged by union-find. */
#include "flatzinc.h"

struct unknown *unknown_of(const struct flatzinc *model, struct operand operand)
{
    struct unknown *all = model->unknowns.items;
    int at = operand.variable;
    while (all[at].alias != at)
        at = all[at].alias = all[all[at].alias].alias;
    return &all[at];
}

void restrict_to(struct flatzinc *model, struct operand operand, struct span bounds,
                 const struct set *values)
{
    if (is_constant(operand)) {
        model->is_impossible |= operand.number < bounds.low || operand.number > bounds.high ||
                                (values && !set_has(values, operand.number));
        return;
    }
    struct unknown *unknown = unknown_of(model, operand);
    if (values && unknown->values)
        values = set_meet(model->puzzle, values, unknown->values);
    if (values) {
        unknown->values = values;
        bounds.low = greater(bounds.low, values->count ? values->items[0].low : 1);
        bounds.high =
            lesser(bounds.high, values->count ? values->items[values->count - 1].high : 0);
    }
    unknown->bounds = (struct span){greater(unknown->bounds.low, bounds.low),
                                    lesser(unknown->bounds.high, bounds.high)};
}

void unify(struct flatzinc *model, struct operand one, struct operand other)
{
    if (is_constant(one) || is_constant(other)) {
        int64_t number = is_constant(one) ? one.number : other.number;
        restrict_to(model, is_constant(one) ? other : one, (struct span){number, number}, NULL);
        return;
    }
    struct unknown *kept = unknown_of(model, one), *merged = unknown_of(model, other);
    restrict_to(model, one, merged->bounds, merged->values);
    merged->alias = kept->alias;
}
