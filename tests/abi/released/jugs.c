/* Water jugs: measure out an amount by filling, emptying and pouring. A whole move puzzle. */
#include <limits.h>
#include <pencilmark/plugin.h>

enum { MOST_JUGS = 6, TAP = MOST_JUGS, DRAIN, PLACES };

struct jugs {
    size_t count;
    int capacities[MOST_JUGS];
    int target;
};

struct state {
    int amounts[MOST_JUGS];
};

/* Offers to pour until `from` is empty or `to` is full, unless no water would move. */
static void pour(pm_search *search, const struct jugs *jugs, struct state state, int from, int to)
{
    int supply = from == TAP ? INT_MAX : state.amounts[from];
    int room = to == DRAIN ? INT_MAX : jugs->capacities[to] - state.amounts[to];
    int poured = supply < room ? supply : room;
    if (from != TAP)
        state.amounts[from] -= poured;
    if (to != DRAIN)
        state.amounts[to] += poured;
    if (poured > 0)
        pm_offer(search, from * PLACES + to, &state);
}

static void expand(pm_search *search, void *data, const void *before)
{
    const struct jugs *jugs = data;
    const struct state *state = before;
    for (int jug = 0; jug < (int)jugs->count; jug++) {
        pour(search, jugs, *state, TAP, jug);
        pour(search, jugs, *state, jug, DRAIN);
        for (int other = 0; other < (int)jugs->count; other++)
            if (other != jug)
                pour(search, jugs, *state, jug, other);
    }
}

static bool is_goal(const void *data, const void *state)
{
    const struct jugs *jugs = data;
    for (size_t jug = 0; jug < jugs->count; jug++)
        if (((const struct state *)state)->amounts[jug] == jugs->target)
            return true;
    return false;
}

static const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move move)
{
    (void)data, (void)state;
    int from = (int)(move / PLACES), to = (int)(move % PLACES);
    if (from == TAP)
        return pm_format(puzzle, "fill %c", 'A' + to);
    if (to == DRAIN)
        return pm_format(puzzle, "empty %c", 'A' + from);
    return pm_format(puzzle, "pour %c into %c", 'A' + from, 'A' + to);
}

static const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    const struct jugs *jugs = data;
    const char *words = "";
    for (int jug = 0; jug < (int)jugs->count; jug++)
        words = pm_format(puzzle, "%s%s%c=%d/%d", words, jug ? " " : "", 'A' + jug,
                          ((const struct state *)state)->amounts[jug], jugs->capacities[jug]);
    return words;
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct jugs *jugs = pm_alloc(puzzle, 1, sizeof *jugs);
    pm_node **capacities = pm_list(pm_get(definition, "capacities"), 1, MOST_JUGS, &jugs->count);
    for (size_t jug = 0; jug < jugs->count; jug++)
        jugs->capacities[jug] = (int)pm_int(capacities[jug], 1, 10000);
    jugs->target = (int)pm_int(pm_get(definition, "target"), 0, 10000);
    struct state empty = {{0}};
    pm_start(puzzle, &empty, sizeof empty, 0, pm_format(puzzle, "Measure %d", jugs->target));
    return jugs;
}

static const pm_moves moves = {.size = sizeof moves,
                               .expand = expand,
                               .is_goal = is_goal,
                               .move_words = move_words,
                               .state_words = state_words};

PM_PLUGIN(.name = "jugs", .summary = "Measure out water with unmarked jugs",
          .keys = "capacities: how much each jug holds\n"
                  "target: the amount to leave in any one jug\n",
          .example = "capacities: [3, 5]\ntarget: 4\n", .build = build, .moves = &moves);
