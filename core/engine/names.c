/* Finding variables by name, and naming constraints that the plugin did not. */
#include "core/engine/names.h"

#include <string.h>
#include <strings.h>

#include "core/base/memo.h"
#include "core/base/text.h"
#include "library/puzzle/puzzle.h"

enum { MOST_LISTED = 4 };

struct name_slot {
    uint32_t hash;
    int variable; /* plus 1, so that 0 is a free slot */
};

/* The slot that holds the name, or the free one where it would go. */
static struct name_slot *slot_for(const struct model *model, const char *name)
{
    uint32_t hash = 0;
    for (const char *next = name; *next; next++)
        hash = (hash + (unsigned char)(*next | 0x20)) * 0x9e3779b1U;
    for (size_t at = (uint64_t)hash * model->by_name_size >> 32;; at++) {
        struct name_slot *slot = &model->by_name[at & (model->by_name_size - 1)];
        if (!slot->variable)
            slot->hash = hash;
        if (!slot->variable ||
            (slot->hash == hash &&
             strcasecmp(model->variables.items[slot->variable - 1].name, name) == 0))
            return slot;
    }
}

void names_index(pm_puzzle *puzzle)
{
    struct model *model = &puzzle->model;
    if (model->by_name_size <= 4 * model->variables.count) {
        model->by_name_size = (size_t)2 << pm_max(4 * model->variables.count + 1);
        model->by_name = NEW(puzzle->arena, struct name_slot, model->by_name_size);
        model->indexed = 0;
    }
    while (model->indexed < model->variables.count) {
        const char *name = model->variables.items[model->indexed].name;
        struct name_slot *slot = slot_for(model, name);
        if (slot->variable)
            puzzle_misuse(puzzle, "two variables have the name %s", name);
        slot->variable = (int)++model->indexed;
    }
}

int names_find(pm_puzzle *puzzle, const char *name)
{
    names_index(puzzle);
    int found = slot_for(&puzzle->model, name)->variable;
    int digits = (int)strspn(name, "0123456789");
    if (!found && digits)
        found = slot_for(&puzzle->model,
                         arena_format(puzzle->arena, "%s%.*s", name + digits, digits, name))
                    ->variable;
    return found - 1;
}

const char *names_refusal(pm_puzzle *puzzle, const char *name)
{
    const struct model *model = &puzzle->model;
    return arena_format(
        puzzle->arena, "there is no cell `%s` to fill in; the first is %s and the last is %s", name,
        model->variables.items[0].name, model->variables.items[model->variables.count - 1].name);
}

int pm_find_variable(pm_puzzle *puzzle, pm_node *node)
{
    int variable = names_find(puzzle, pm_text(node));
    if (!puzzle->model.variables.count)
        puzzle_misuse(puzzle, "pm_find_variable was called before any variable was added");
    if (variable < 0)
        pm_fail(node, "%s", names_refusal(puzzle, pm_text(node)));
    return variable;
}

/* "different(S, E, N, D, ...)" */
static const char *default_name(const pm_puzzle *puzzle, const struct constraint *constraint)
{
    struct text name = {.arena = puzzle->arena};
    text_add_format(&name, "%s(", constraint->rule->base.name);
    for (size_t i = 0; i < constraint->base.count && i < MOST_LISTED; i++)
        text_add_format(&name, "%s%s", i ? ", " : "",
                        puzzle->model.variables.items[constraint->variables[i]].name);
    text_add(&name, constraint->base.count > MOST_LISTED ? ", ...)" : ")");
    return text_string(&name);
}

void names_complete(pm_puzzle *puzzle)
{
    if (puzzle->model.all_named)
        return;
    struct memo seen = {.entries.workspace = puzzle->workspace};
    for (size_t i = 0; i < puzzle->model.constraints.count; i++) {
        struct constraint *constraint = puzzle->model.constraints.items[i];
        const char *name = constraint->base.name;
        if (!name)
            constraint->base.name = default_name(puzzle, constraint);
        else if (constraint->role == PM_CLUE && memo_find(&seen, name, strlen(name)))
            puzzle_misuse(puzzle, "two clues have the name %s", name);
        else if (constraint->role == PM_CLUE)
            memo_add(&seen, name, strlen(name), 0);
    }
    memo_clear(&seen);
    puzzle->model.all_named = true;
}
