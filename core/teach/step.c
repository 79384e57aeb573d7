/* Measuring steps, and the words for what a step concludes. */
#include "core/teach/step.h"

#include "core/base/bitset.h"
#include "core/engine/words.h"
#include "library/puzzle/puzzle.h"

size_t count_steps(const struct steps *steps)
{
    size_t count = steps->count;
    for (size_t i = 0; i < steps->count; i++)
        count += count_steps(&steps->items[i].steps);
    return count;
}

int first_placed(const struct step *step)
{
    for (size_t i = 0; i < step->changes.count; i++)
        if (pm_is_single(step->changes.items[i].left))
            return step->changes.items[i].variable;
    return -1;
}

/* Changes that one clause can tell: no cell keeps a value that another loses. */
struct clause {
    LIST(int) variables;
    pm_set removed, left;
};

static bool can_join(const struct clause *clause, const struct change *change)
{
    return set_is_open(change->left) && set_is_open(clause->left) &&
           !((clause->removed | change->removed) & (clause->left | change->left));
}

static void add_clause(struct text *text, const pm_puzzle *puzzle, const struct clause *clause)
{
    size_t count = clause->variables.count;
    for (size_t i = 0; i < count; i++) {
        text_add_separator(text, i, count, " and ");
        text_add(text, puzzle->model.variables.items[clause->variables.items[i]].name);
    }
    bool keeps = set_size(clause->left) <= set_size(clause->removed);
    if (pm_is_single(clause->left))
        text_add_format(text, " is %d", pm_min(clause->left));
    else
        text_add_format(text, " %s%s %s", keeps ? "keep" : "lose", count == 1 ? "s" : "",
                        values_text(text->arena, keeps ? clause->left : clause->removed, " and "));
}

void conclude(const pm_puzzle *puzzle, struct step *step, const char *reason)
{
    struct arena words = {.workspace = puzzle->workspace};
    struct clause *clauses = NEW(&words, struct clause, step->changes.count);
    size_t count = 0;
    for (int placed = 1; placed >= 0; placed--) { /* what is placed comes first */
        for (size_t i = 0; i < step->changes.count; i++) {
            const struct change *change = &step->changes.items[i];
            if (pm_is_single(change->left) != placed)
                continue;
            struct clause *clause = clauses;
            while (clause < clauses + count && !can_join(clause, change))
                clause++;
            count += clause == clauses + count;
            *PUSH(&words, clause->variables) = change->variable;
            clause->removed |= change->removed;
            clause->left |= change->left;
        }
    }
    struct text text = {.arena = &words};
    for (size_t i = 0; i < count; i++) {
        bool has_list = count > 1 && !pm_is_single(clauses[count - 1].left);
        text_add_separator(&text, i, count, has_list ? ", and " : " and ");
        add_clause(&text, puzzle, &clauses[i]);
    }
    step->text = arena_format(puzzle->arena, "%s, so %s.", reason, text_string(&text));
    arena_clear(&words);
}
