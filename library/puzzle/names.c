/* Finding variables by name, and values too. */
#include "library/puzzle/names.h"

#include <string.h>
#include <strings.h>

#include "core/base/memo.h"
#include "core/base/text.h"
#include "core/search/deduce.h"
#include "library/puzzle/puzzle.h"

struct name_slot {
    uint32_t hash;
    int variable; /* plus 1, so that 0 is a free slot */
};

/* The slot that holds the name, or the free one where it would go. */
static struct name_slot *slot_for(const pm_puzzle *puzzle, const char *name, bool exactly)
{
    const struct building *building = &puzzle->building;
    uint32_t hash = 0;
    for (const char *next = name; *next; next++)
        hash = (hash + (unsigned char)(*next | 0x20)) * 0x9e3779b1U;
    for (size_t at = (uint64_t)hash * building->by_name_size >> 32;; at++) {
        struct name_slot *slot = &building->by_name[at & (building->by_name_size - 1)];
        if (!slot->variable)
            slot->hash = hash;
        if (!slot->variable || (slot->hash == hash &&
                                (exactly ? strcmp : strcasecmp)(
                                    variable_name(puzzle->model, slot->variable - 1), name) == 0))
            return slot;
    }
}

void names_index(pm_puzzle *puzzle)
{
    const struct model *model = puzzle->model;
    struct building *building = &puzzle->building;
    if (building->by_name_size <= 4 * model->variables.count) {
        building->by_name_size = (size_t)2 << pm_max(4 * model->variables.count + 1);
        building->by_name = NEW(puzzle->arena, struct name_slot, building->by_name_size);
        building->indexed = 0;
    }
    for (; building->indexed < model->variables.count; building->indexed++) {
        if (is_helper(model, (int)building->indexed))
            continue;
        const char *name = variable_name(model, (int)building->indexed);
        struct name_slot *slot = slot_for(puzzle, name, true);
        if (slot->variable)
            pm_misuse(puzzle, "two variables have the name %s", name);
        slot->variable = (int)building->indexed + 1;
    }
}

int names_find(pm_puzzle *puzzle, const char *name)
{
    names_index(puzzle);
    int found = slot_for(puzzle, name, true)->variable;
    found = found ? found : slot_for(puzzle, name, false)->variable;
    int digits = (int)strspn(name, "0123456789");
    if (!found && digits)
        found = slot_for(puzzle, arena_format(puzzle->arena, "%s%.*s", name + digits, digits, name),
                         false)
                    ->variable;
    return found - 1;
}

const char *names_refusal(pm_puzzle *puzzle, const char *name)
{
    size_t count;
    const int *visible = visible_variables(puzzle->model, puzzle->arena, &count);
    if (!count)
        return arena_format(puzzle->arena, "there is no cell `%s`, nor any other, to fill in",
                            name);
    return arena_format(
        puzzle->arena, "there is no cell `%s` to fill in; the first is %s and the last is %s", name,
        variable_name(puzzle->model, visible[0]), variable_name(puzzle->model, visible[count - 1]));
}

int pm_find_variable(pm_puzzle *puzzle, pm_node *node)
{
    int variable = names_find(puzzle, pm_text(node));
    if (!puzzle->model->variables.count)
        pm_misuse(puzzle, "pm_find_variable was called before any variable was added");
    if (variable < 0)
        pm_fail(node, "%s", names_refusal(puzzle, pm_text(node)));
    return variable;
}

bool names_find_value(const struct variable *variable, const char *name, int *value)
{
    const pm_domain *declared = &variable->declared;
    for (int exactly = 1; exactly >= 0; exactly--)
        for (*value = declared->min; *value <= declared->max; *value = pm_next(declared, *value))
            if ((exactly ? strcmp : strcasecmp)(variable->value_names[*value], name) == 0)
                return true;
    return false;
}

void names_check_clues(pm_puzzle *puzzle)
{
    struct memo seen = {.entries.workspace = puzzle->workspace};
    for (size_t i = 0; i < puzzle->model->constraints.count; i++) {
        const struct constraint *constraint = puzzle->model->constraints.items[i];
        const char *name = constraint->base.name;
        if (constraint->role != PM_CLUE)
            continue;
        if (memo_find(&seen, name, strlen(name)))
            pm_misuse(puzzle, "two clues have the name %s", name);
        memo_add(&seen, name, strlen(name), 0);
    }
    memo_clear(&seen);
}
