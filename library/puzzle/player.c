/* Reading the keys `entries` and `candidates`. */
#include "library/puzzle/player.h"

#include "formats/read/tree/node.h"
#include "library/puzzle/puzzle.h"

const char player_keys[] = "entries: what the player has filled in, such as {CELL: 1}\n"
                           "candidates: pencil marks to start from, such as {CELL: [2, 4]}\n";
const char answer_key[] = "answer: the player's moves, for --check\n";

static pm_set read_value(pm_node *node, const struct variable *variable)
{
    return pm_only(pm_int(node, pm_min(variable->declared), pm_max(variable->declared)));
}

static void read_entry(struct variable *variable, pm_node *name, pm_node *value)
{
    pm_set entry = read_value(value, variable);
    if (variable->entry && variable->entry != entry)
        pm_fail(name, "%s has two entries; keep one", variable->name);
    variable->entry = entry;
    if (variable->given && variable->entry != variable->given)
        pm_fail(value, "%s is given as %d, so it cannot have another entry", variable->name,
                pm_min(variable->given));
}

static void read_marks(struct variable *variable, pm_node *name, pm_node *list)
{
    if (variable->marks)
        pm_fail(name, "%s has two lists of candidates; keep one", variable->name);
    size_t count;
    pm_node **values = pm_list(list, 1, 64, &count);
    for (size_t i = 0; i < count; i++)
        variable->marks |= read_value(values[i], variable);
    pm_set placed = variable->given | variable->entry;
    if (placed & ~variable->marks)
        pm_fail(list, "%s already holds %d, which is not among these candidates", variable->name,
                pm_min(placed));
}

static void read_each(pm_puzzle *puzzle, pm_node *map,
                      void (*read)(struct variable *, pm_node *, pm_node *))
{
    for (size_t i = 0; i < map_count(map); i++) {
        pm_node *name = map_key(map, i);
        read(&puzzle->model.variables.items[pm_find_variable(puzzle, name)], name,
             map_value(map, i));
    }
}

void read_player(pm_puzzle *puzzle, pm_node *definition)
{
    if (pm_has(definition, "entries"))
        read_each(puzzle, pm_get(definition, "entries"), read_entry);
    if (pm_has(definition, "candidates"))
        read_each(puzzle, pm_get(definition, "candidates"), read_marks);
}
