/* Measuring steps, and the words for what a step concludes. */
#include "core/teach/step.h"

#include <string.h>

#include "core/base/text.h"
#include "core/engine/context.h"
#include "core/engine/words.h"

void point_at(struct arena *arena, struct step *step, int variable)
{
    for (size_t i = 0; i < step->pattern.count; i++)
        if (step->pattern.items[i] == variable)
            return;
    *PUSH(arena, step->pattern) = variable;
}

size_t count_steps(const struct steps *steps)
{
    size_t count = steps->count;
    for (size_t i = 0; i < steps->count; i++)
        count += count_steps(&steps->items[i].steps);
    return count;
}

int first_placed(const struct model *model, const struct step *step)
{
    for (size_t i = 0; i < step->changes.count; i++) {
        const struct change *change = &step->changes.items[i];
        if (pm_is_fixed(&change->left) && !is_helper(model, change->variable))
            return change->variable;
    }
    return -1;
}

/* Changes that one clause can tell: no cell keeps a value that another loses. */
struct clause {
    LIST(int) variables;
    pm_domain before, left;
    int64_t lost, kept; /* how many values, over all of its variables */
};

static bool can_join(const struct model *model, struct arena *arena, const struct clause *clause,
                     const struct change *change)
{
    const struct variable *first = &model->variables.items[clause->variables.items[0]];
    const struct variable *next = &model->variables.items[change->variable];
    if (first->wide || next->wide || first->value_names != next->value_names)
        return false;
    if (pm_is_fixed(&change->left) || pm_is_fixed(&clause->left))
        return first->value_names && domain_equals(&change->left, &clause->left);
    pm_domain kept_here = domain_meet(arena, clause->left, &change->before);
    pm_domain kept_there = domain_meet(arena, change->left, &clause->before);
    return domain_equals(&kept_here, &kept_there);
}

static void add_clause(struct text *text, const struct model *model, const struct clause *clause)
{
    size_t count = clause->variables.count;
    for (size_t i = 0; i < count; i++) {
        text_add_separator(text, i, count, " and ");
        text_add(text, variable_name(model, clause->variables.items[i]));
    }
    int64_t kept = pm_size(&clause->left);
    int64_t lost = domain_excess(&clause->before, &clause->left);
    bool keeps = kept <= lost;
    /* Cells cannot be said to keep, or to lose, a value that one of them did not have. */
    bool alike =
        keeps ? clause->kept == kept * (int64_t)count : clause->lost == lost * (int64_t)count;
    bool is_choice = kept == 1 || (kept == 2 && count == 1 && keeps);
    if (is_choice)
        text_add(text, count == 1 ? " is " : " are ");
    else if (!alike)
        text_add(text, keeps ? " can only be " : " cannot be ");
    else
        text_add_format(text, " %s%s ", keeps ? "keep" : "lose", count == 1 ? "s" : "");
    text_add(text,
             values_words(text->arena, &model->variables.items[clause->variables.items[0]],
                          keeps ? &clause->left : &clause->before, keeps ? NULL : &clause->left,
                          is_choice || !alike ? " or " : " and "));
}

static bool is_visible(const struct model *model, const struct step *step)
{
    for (size_t i = 0; i < step->changes.count; i++)
        if (!is_helper(model, step->changes.items[i].variable))
            return true;
    return !step->changes.count;
}

const char *as_opening(struct arena *arena, const struct constraint *constraint, const char *words)
{
    size_t length = strspn(words, "abcdefghijklmnopqrstuvwxyz");
    if (!length || words[length] != ' ')
        return words;
    for (size_t i = 0; i < constraint->base.count; i++) {
        const char *name = variable_name(constraint->base.context->model, constraint->scope[i]);
        if (strcspn(name, " [") == length && strncmp(name, words, length) == 0)
            return words;
    }
    return arena_format(arena, "%c%s", *words - 'a' + 'A', words + 1);
}

void conclude(const struct model *model, struct step *step, const char *reason)
{
    struct arena words = {.workspace = model->workspace};
    struct clause *clauses = NEW(&words, struct clause, step->changes.count);
    size_t count = 0;
    bool hides_helpers = model->helpers && is_visible(model, step);
    for (int placed = 1; placed >= 0; placed--) { /* what is placed comes first */
        for (size_t i = 0; i < step->changes.count; i++) {
            const struct change *change = &step->changes.items[i];
            if (pm_is_fixed(&change->left) != placed ||
                (hides_helpers && is_helper(model, change->variable)))
                continue;
            struct clause *clause = clauses;
            while (clause < clauses + count && !can_join(model, &words, clause, change))
                clause++;
            bool is_new = clause == clauses + count;
            count += is_new;
            *PUSH(&words, clause->variables) = change->variable;
            clause->lost += domain_excess(&change->before, &change->left);
            clause->kept += pm_size(&change->left);
            clause->before =
                is_new ? change->before : domain_join(&words, clause->before, &change->before);
            clause->left = is_new ? change->left : domain_join(&words, clause->left, &change->left);
        }
    }

    struct text text = {.arena = &words};
    for (size_t i = 0; i < count; i++) {
        bool has_list = count > 1 && !pm_is_fixed(&clauses[count - 1].left);
        text_add_separator(&text, i, count, has_list ? ", and " : " and ");
        add_clause(&text, model, &clauses[i]);
    }
    step->text = arena_format(model->arena, "%s, so %s.", reason, text_string(&text));
    arena_clear(&words);
}

void hide_helpers(const struct model *model, struct steps *steps)
{
    size_t kept = 0;
    for (size_t at = 0; at < steps->count && model->helpers; at++) {
        struct step step = steps->items[at];
        if (!is_visible(model, &step))
            continue;
        step.changes.count = 0;
        for (size_t i = 0; i < steps->items[at].changes.count; i++)
            if (!is_helper(model, step.changes.items[i].variable))
                step.changes.items[step.changes.count++] = step.changes.items[i];
        hide_helpers(model, &step.steps);
        steps->items[kept++] = step;
    }
    steps->count = model->helpers ? kept : steps->count;
}
