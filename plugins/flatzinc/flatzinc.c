/* FlatZinc, the language that MiniZinc flattens its models into.
 *
 * Each cell of the output is a variable, named as in q[3], and all the rest are helpers. So every
 * mode speaks of the output variables, and solutions that agree on those are one. */
#include "flatzinc.h"

static int declare_unknown(struct flatzinc *model, const struct unknown *unknown, bool is_helper)
{
    struct span bounds = unknown->bounds;
    const struct set *values = &(struct set){&bounds, bounds.low <= bounds.high, 1};
    const struct set *listed =
        unknown->values ? set_meet(model->puzzle, values, unknown->values) : values;
    model->is_impossible |= !listed->count;
    return declare(model->puzzle,
                   listed->count ? listed : &(struct set){&(struct span){0, 0}, 1, 1},
                   unknown->label, is_helper);
}

/* A constant, or a variable that is in the output already, gets one of its own that equals it. */
static void add_cell(struct flatzinc *model, struct operand cell, const char *name, bool is_bool)
{
    struct unknown own = {.bounds = {cell.number, cell.number}};
    struct unknown *unknown = is_constant(cell) ? &own : unknown_of(model, cell);
    if (is_constant(cell))
        require_fit(&model->translator, own.bounds);
    struct unknown copy = *unknown;
    copy.label = name;
    struct operand made = variable(declare_unknown(model, &copy, false));
    if (is_bool && pm_declared(model->puzzle, made.variable).min >= 0 &&
        pm_declared(model->puzzle, made.variable).max <= 1)
        pm_name_values(model->puzzle, made.variable, 1,
                       (const char *const[]){"false", "true", NULL});
    if (unknown->label) {
        pm_constraint *same =
            compare_two(&model->translator, made, PM_EQUAL, unknown->made, constant(1));
        pm_name(same, PM_LAW, "%s = %s", name, unknown->label);
        return;
    }
    unknown->label = name;
    unknown->made = made;
}

/* The output must have it even so, which this name tells the format. */
static void add_empty_array(struct flatzinc *model, const char *name, const struct set *ranges)
{
    for (size_t i = 0; i < ranges->count; i++)
        name = pm_format(model->puzzle, "%s%c%lld..%lld", name, i ? ',' : '[',
                         (long long)ranges->items[i].low, (long long)ranges->items[i].high);
    pm_add_helper(model->puzzle, 0, 0, "%s]", name);
}

static void add_output(struct flatzinc *model, const struct output *output)
{
    const char *name =
        pm_format(model->puzzle, "%.*s", (int)output->name.length, output->name.text);
    model->translator.offset = (size_t)(output->name.text - model->text);
    model->translator.length = output->name.length;
    if (output->value.kind == SCALAR)
        add_cell(model, output->value.scalar, name, output->is_bool);
    else if (!output->value.count)
        add_empty_array(model, name, &output->ranges);
    for (size_t i = 0; output->value.kind == ARRAY && i < output->value.count; i++) {
        const char *indexes = "]";
        int64_t rest = (int64_t)i;
        for (size_t axis = output->ranges.count; axis--;) {
            struct span range = output->ranges.items[axis];
            int64_t index = range.low + rest % (range.high - range.low + 1);
            rest /= range.high - range.low + 1;
            indexes = pm_format(model->puzzle, "%s%c%lld%s", axis ? "" : name, axis ? ',' : '[',
                                (long long)index, indexes);
        }
        add_cell(model, output->value.items[i], indexes, output->is_bool);
    }
}

static void add_helpers(struct flatzinc *model)
{
    for (size_t i = 0; i < model->unknowns.count; i++) {
        struct unknown *unknown = &model->unknowns.items[i];
        if ((size_t)unknown->alias != i || unknown->label)
            continue;
        bool is_objective =
            !is_constant(model->objective) && unknown == unknown_of(model, model->objective);
        unknown->label = is_objective ? "the objective" : label_of(model, unknown);
        bool is_known = unknown->bounds.low == unknown->bounds.high && !unknown->values;
        unknown->made = is_known ? constant(unknown->bounds.low)
                                 : variable(declare_unknown(model, unknown, true));
    }
}

static void add_stage(struct flatzinc *model, const struct search_stage *stage)
{
    model->rows.count = 0;
    for (size_t i = 0; i < stage->variables.count; i++) {
        struct operand operand = resolve(model, stage->variables.items[i]);
        if (!is_constant(operand))
            *PUSH(model->puzzle, model->rows) = operand.variable;
    }
    pm_branch_on(model->puzzle, model->rows.items, model->rows.count, stage->order, stage->first);
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    pm_node *text = pm_get(definition, "flatzinc");
    struct flatzinc model = {{puzzle, text, 0, 0}, puzzle, pm_text(text), .objective = constant(0)};
    bool is_free = pm_has(definition, "free") && pm_bool(pm_get(definition, "free"));
    parse(&model);
    bound_unknowns(&model);
    for (size_t i = 0; i < model.outputs.count; i++)
        add_output(&model, &model.outputs.items[i]);
    add_helpers(&model);
    for (size_t i = 0; i < model.items.count; i++)
        post(&model, &model.items.items[i]);
    if (model.is_impossible)
        pm_name(impossible(&model.translator), PM_LAW, "the declared domains");
    for (size_t i = 0; i < model.stages.count && !is_free; i++)
        add_stage(&model, &model.stages.items[i]);
    /* Even a model with no objective and no variables then has one. */
    int objective = as_variable(&model.translator, resolve(&model, model.objective));
    if (model.sense)
        (model.sense > 0 ? pm_maximise : pm_minimise)(puzzle, objective);
    return NULL;
}

PM_PLUGIN(.name = "flatzinc", .title = "FlatZinc", .summary = "A MiniZinc model, flattened",
          .keys = "flatzinc: the text of a .fzn file, which may also be given as it is\n"
                  "free: true to ignore its search annotations\n",
          .example = "flatzinc: |\n"
                     "  var 1..3: x :: output_var;\n"
                     "  var 1..3: y :: output_var;\n"
                     "  constraint int_lin_eq([2, 3], [x, y], 7);\n"
                     "  solve satisfy;\n",
          .build = build, .text_key = "flatzinc");
