/* Adding to a model, and freezing it. */
#include "core/engine/model.h"

#include "core/base/text.h"
#include "core/engine/context.h"
#include "core/engine/marks.h"

enum { MOST_IN_A_NAME = 4 };

struct model *model_new(struct workspace *workspace)
{
    struct model *model = NEW(&workspace->arena, struct model, 1);
    model->workspace = workspace;
    model->arena = &workspace->arena;
    model->context = context_new(model);
    return model;
}

int model_add_variable(struct model *model, const char *name, int min, int max)
{
    bool wide = min < 0 || max > 63;
    model->any_wide |= wide;
    *PUSH(model->arena, model->variables) =
        (struct variable){.name = name,
                          .declared = domain_of_range(min, max),
                          .wide = wide,
                          .has_holes = (int64_t)max - min < PM_WIDEST_WITH_HOLES};
    return (int)model->variables.count - 1;
}

struct constraint *model_add_constraint(struct model *model, const struct rule *rule,
                                        const int *scope, size_t count)
{
    struct constraint *constraint = arena_raw(model->arena, sizeof *constraint);
    *constraint = (struct constraint){
        .base = {.count = count, .context = model->context},
        .rule = rule,
        .scope = arena_copy(model->arena, scope, count, sizeof *scope),
        .index = (int)model->constraints.count,
    };
    for (size_t i = 0; i < count && model->any_wide; i++)
        constraint->wide |= model->variables.items[scope[i]].wide;
    *PUSH(model->arena, model->constraints) = constraint;
    if (count > model->widest)
        model->widest = count;
    return constraint;
}

/* "different(S, E, N, D, ...)", with _ for a helper. */
static const char *default_name(const struct model *model, const struct constraint *constraint)
{
    size_t count = constraint->base.count;
    const char *names[MOST_IN_A_NAME][2];
    for (size_t i = 0; i < MOST_IN_A_NAME; i++) {
        names[i][0] = i && i < count ? ", " : "";
        names[i][1] = i >= count ? ""
                      : is_helper(model, constraint->scope[i])
                          ? "_"
                          : variable_name(model, constraint->scope[i]);
    }
    return arena_format(model->arena, "%s(%s%s%s%s%s%s%s%s)", constraint->rule->base.name,
                        names[0][1], names[1][0], names[1][1], names[2][0], names[2][1],
                        names[3][0], names[3][1], count > MOST_IN_A_NAME ? ", ..." : "");
}

void model_freeze(struct model *model)
{
    for (size_t i = 0; i < model->constraints.count; i++) {
        struct constraint *constraint = model->constraints.items[i];
        if (!constraint->base.name)
            constraint->base.name = default_name(model, constraint);
    }
    arena_raw(&model->context->scratch, 0);
    model->context->empty = model->context->scratch;
    size_t count = model->words = model->variables.count;
    struct layout *layouts = model->any_wide ? NEW(model->arena, struct layout, count) : NULL;
    for (size_t i = 0; i < count && layouts; i++) {
        const struct variable *variable = &model->variables.items[i];
        if (!variable->wide)
            continue;
        layouts[i] = (struct layout){
            .wide = true, .base = variable->declared.min, .gaps = variable->declared.gaps};
        if (variable->has_holes) {
            layouts[i].holes = (uint32_t)model->words;
            model->words += (size_t)(variable->declared.max - variable->declared.min) / 64 + 1;
        }
    }
    model->layouts = layouts;
    model->builder = NULL;
}

bool constraint_in_force(const struct constraint *constraint)
{
    const pm_rule *rule = &constraint->rule->base;
    if (rule->implied)
        return !constraint->base.context->clues_altered || rule->reads_clues;
    return !constraint->base.left_out || rule->partly_left_out;
}
