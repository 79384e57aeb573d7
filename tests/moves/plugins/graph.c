/* Any directed graph as a move puzzle, from node 0 to the `goals`, with any estimate. */
#include <pencilmark/plugin.h>

struct graph {
    size_t count;
    pm_set goals, next[64];
    size_t estimates[64];
};

static void expand(pm_search *search, void *data, const void *state)
{
    for (pm_set rest = ((struct graph *)data)->next[*(const int *)state]; rest; rest &= rest - 1)
        pm_offer(search, (pm_move)pm_min(rest), &(int){pm_min(rest)});
}

static bool is_goal(const void *data, const void *state)
{
    return ((const struct graph *)data)->goals & pm_only(*(const int *)state);
}

static size_t estimate(const void *data, const void *state)
{
    return ((const struct graph *)data)->estimates[*(const int *)state];
}

static const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move move)
{
    (void)data, (void)state;
    return pm_format(puzzle, "%d", (int)move);
}

static const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    return move_words(puzzle, data, state, (pm_move) * (const int *)state);
}

static pm_set read_nodes(pm_node *list)
{
    size_t count;
    pm_set nodes = 0;
    for (pm_node **items = pm_list(list, 0, 64, &count); count--;)
        nodes |= pm_only(pm_int(items[count], 0, 63));
    return nodes;
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct graph *graph = pm_alloc(puzzle, 1, sizeof *graph);
    pm_node **next = pm_list(pm_get(definition, "next"), 1, 64, &graph->count);
    pm_node **estimates = pm_list(pm_get(definition, "estimates"), graph->count, 64, NULL);
    for (size_t i = 0; i < graph->count; i++) {
        int64_t moves = pm_int(estimates[i], -1, 1000000);
        graph->next[i] = read_nodes(next[i]);
        graph->estimates[i] = moves < 0 ? PM_NEVER : (size_t)moves;
    }
    graph->goals = read_nodes(pm_get(definition, "goals"));
    pm_start(puzzle, &(int){0}, sizeof(int), (size_t)pm_int(pm_get(definition, "longest"), 0, 99),
             NULL);
    return graph;
}

static const pm_moves moves = {.size = sizeof moves,
                               .expand = expand,
                               .is_goal = is_goal,
                               .move_words = move_words,
                               .state_words = state_words,
                               .estimate = estimate};

PM_PLUGIN(.name = "graph",
          .keys = "next: for each node, those that it leads to\ngoals: some nodes\n"
                  "estimates: for each node; -1 for never\nlongest: a bound on the moves, or 0\n",
          .build = build, .moves = &moves);
