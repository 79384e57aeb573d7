/* Turning each item into stock constraints. */
#include "flatzinc.h"

struct operand resolve(const struct flatzinc *model, struct operand operand)
{
    return is_constant(operand) ? operand : unknown_of(model, operand)->made;
}

struct operand *resolve_all(const struct flatzinc *model, const struct argument *array)
{
    size_t known = 0;
    while (known < array->count && is_constant(array->items[known]))
        known++;
    if (known == array->count)
        return array->items;
    struct operand *operands = pm_alloc(model->puzzle, array->count, sizeof *operands);
    for (size_t i = 0; i < array->count; i++)
        operands[i] = resolve(model, array->items[i]);
    return operands;
}

static pm_constraint *post_sum(struct flatzinc *model, const struct item *item)
{
    struct sum *sum = &model->sum;
    sum->variables.count = sum->coefficients.count = 0;
    sum->constant = sum->size = 0;
    list_terms(model, item);
    for (size_t at = 0; at < model->terms.count; at++) {
        const struct term *term = &model->terms.items[at];
        sum_add(&model->translator, sum, term->coefficient, resolve(model, term->operand));
    }
    struct operand truth = resolve(model, item->truth);
    pm_constraint *table = item->wants_domain_consistency && item->builtin->how == PM_EQUAL &&
                                   is_constant(truth) && truth.number
                               ? post_as_table(model)
                               : NULL;
    return table ? table : compare(&model->translator, sum, (pm_relation)item->builtin->how, truth);
}

static pm_constraint *post_item(struct flatzinc *model, const struct item *item)
{
    const struct translator *translator = &model->translator;
    const struct argument *arguments = item->arguments;
    enum shape shape = item->builtin->shape;
    pm_operation operation = (pm_operation)item->builtin->how;
    if (shape < MEMBER)
        return post_sum(model, item);
    struct operand at[sizeof "ackcs"] = {0};
    for (size_t i = 0; item->builtin->signature[i]; i++)
        at[i] = arguments[i].kind == SCALAR ? resolve(model, arguments[i].scalar) : constant(0);
    size_t count = operation == PM_ABSOLUTE ? 1 : 2;
    switch (shape) {
    case MEMBER:
        return belong(translator, at[0], arguments[1].set, resolve(model, item->truth));
    case OPERATION:
        return calculate(translator, operation, at, count, at[count]);
    case EXTREMUM:
        return calculate(translator, operation, resolve_all(model, &arguments[1]),
                         arguments[1].count, at[0]);
    case ELEMENT:
        return pick(translator, at[0], resolve_all(model, &arguments[1]), arguments[1].count,
                    at[2]);
    case DIFFERENT:
        return differ(translator, resolve_all(model, arguments), arguments->count, constant(1));
    default:
        return post_global(model, item, at);
    }
}

void post(struct flatzinc *model, const struct item *item)
{
    model->translator.offset = (size_t)(item->text.text - model->text);
    model->translator.length = item->text.length;
    pm_constraint *constraint = post_item(model, item);
    if (constraint)
        name_after(model, item, constraint);
}
