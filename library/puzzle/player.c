/* Reading the keys `entries` and `candidates`. */
#include "library/puzzle/player.h"

#include "core/engine/words.h"
#include "formats/read/tree/node.h"
#include "library/puzzle/names.h"
#include "library/puzzle/puzzle.h"

const char player_keys[] = "entries: what the player has filled in, such as {CELL: 1}\n"
                           "candidates: pencil marks to start from, such as {CELL: [2, 4]}\n";
const char answer_key[] = "answer: the player's moves, for --check\n";

static int read_value(struct arena *arena, pm_node *node, const struct variable *variable)
{
    const pm_domain *declared = &variable->declared;
    int value = variable->value_names ? 0 : (int)pm_int(node, declared->min, declared->max);
    if (variable->value_names ? !names_find_value(variable, pm_text(node), &value)
                              : !pm_contains(declared, value))
        pm_fail(node, "%s can be %s, but not `%s`", variable->name,
                values_words(arena, variable, declared, NULL, " or "), pm_text(node));
    return value;
}

static void read_entry(struct arena *arena, struct variable *variable, pm_node *name, pm_node *node)
{
    int value = read_value(arena, node, variable);
    if (variable->entry && variable->value != value)
        pm_fail(name, "%s has two entries; keep one", variable->name);
    if (variable->given && variable->value != value)
        pm_fail(node, "%s is given as %s, so it cannot have another entry", variable->name,
                value_words(arena, variable, variable->value));
    variable->entry = true;
    variable->value = value;
}

/* One value, or `[low, high]` for a run of numbers, as results write them. */
static pm_domain read_run(struct arena *arena, pm_node *item, const struct variable *variable)
{
    pm_node **ends = pm_is_list(item) && !variable->value_names ? pm_list(item, 2, 2, NULL)
                                                                : (pm_node *[]){item, item};
    pm_domain run =
        domain_of_range(read_value(arena, ends[0], variable), read_value(arena, ends[1], variable));
    if (domain_is_empty(&run))
        pm_fail(item, "this run is backwards: put the smaller value first");
    return variable->has_holes
               ? domain_meet(arena, domain_with_bits(arena, run), &variable->declared)
               : run;
}

static void read_marks(struct arena *arena, struct variable *variable, pm_node *name, pm_node *list)
{
    if (variable->marks)
        pm_fail(name, "%s has two lists of candidates; keep one", variable->name);
    size_t count;
    pm_node **items = pm_list(list, 1, PM_WIDEST_WITH_HOLES, &count);
    pm_domain marks = domain_of_range(1, 0);
    for (size_t i = 0; i < count; i++) {
        pm_domain run = read_run(arena, items[i], variable);
        if (i && !variable->has_holes && (run.min > marks.max + 1 || run.max < marks.min - 1))
            pm_fail(items[i],
                    "%s has over %d values, so its candidates must be one unbroken run, in order",
                    variable->name, PM_WIDEST_WITH_HOLES);
        marks = domain_join(arena, marks, &run);
    }
    if ((variable->given || variable->entry) && !pm_contains(&marks, variable->value))
        pm_fail(list, "%s already holds %s, which is not among these candidates", variable->name,
                value_words(arena, variable, variable->value));
    variable->marks = arena_copy(arena, &marks, 1, sizeof marks);
}

static void read_each(pm_puzzle *puzzle, pm_node *map,
                      void (*read)(struct arena *, struct variable *, pm_node *, pm_node *))
{
    for (size_t i = 0; i < map_count(map); i++) {
        pm_node *name = map_key(map, i);
        read(puzzle->arena, &puzzle->model->variables.items[pm_find_variable(puzzle, name)], name,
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
