/* Tests that an estimate is admissible: that it never says more moves than a way that exists.
 *
 * It maps the states round the start, and round a solution if one is soon found. Breadth-first
 * search backward from the goals among them then gives each a way to the goal, of known length:
 *
 *     start (3) -> a (2) -> b (1) -> goal (0)       an estimate of 3 at a is caught
 *
 * In a small puzzle the map is whole, and the test is a proof. It is linear in the map. */
#include "core/base/text.h"
#include "core/moves/verify.h"

enum { MOST_STATES = 200000, MOST_EDGES = 2000000 };

struct vertex {
    struct edge *incoming;
    uint32_t left; /* moves to the goal, or NEVER */
};

struct edge {
    struct vertex *from;
    struct edge *next;
};

struct map {
    const struct game *game;
    pm_search rules;
    struct memo memo;
    LIST(struct vertex *) vertices; /* in the order found */
    LIST(struct vertex *) winners;  /* nearest to the goal first */
};

static const void *state_of(const struct map *map, const struct vertex *vertex)
{
    return memo_key(vertex, map->game->state_size);
}

static struct vertex *vertex_of(struct map *map, const void *state)
{
    struct vertex *vertex = memo_enter(&map->memo, state, map->game->state_size, sizeof *vertex);
    if (map->memo.count == map->vertices.count)
        return vertex;
    bool won = is_reached(game_standing(map->game, state));
    *vertex = (struct vertex){.left = won ? 0 : NEVER};
    *PUSH(&map->rules.arena, map->vertices) = vertex;
    if (won)
        *PUSH(&map->rules.arena, map->winners) = vertex;
    return vertex;
}

/* True if it has mapped every state. */
static bool explore(struct map *map)
{
    for (size_t i = 0, edges = 0; i < map->vertices.count; i++, edges += map->rules.count) {
        if (map->vertices.count > MOST_STATES || edges > MOST_EDGES)
            return false;
        struct vertex *from = map->vertices.items[i];
        map->rules.count = 0;
        offers_expand(&map->rules, state_of(map, from), 0);
        for (size_t j = 0; j < map->rules.count; j++) {
            struct vertex *to = vertex_of(map, offer_at(&map->rules, j)->state);
            if (!to)
                return false;
            to->incoming = arena_copy(&map->rules.arena, &(struct edge){from, to->incoming}, 1,
                                      sizeof(struct edge));
        }
    }
    return true;
}

static const char *find_fault(const struct map *map, bool estimate, const struct vertex *vertex)
{
    const struct game *game = map->game;
    struct arena *arena = &game->workspace->arena;
    const void *state = state_of(map, vertex);
    size_t said = estimate                     ? game->rules.estimate(game->data, state)
                  : game_precheck(game, state) ? PM_NEVER
                                               : 0;
    if (said <= vertex->left)
        return NULL;
    return arena_format(arena, "It overshoots: from %s it says %s, but the goal is reached in %u.",
                        words_for_state(game, state),
                        said == PM_NEVER ? "never" : arena_format(arena, "%zu", said),
                        vertex->left);
}

static const char *test_winners(struct map *map, bool estimate, uint64_t *trials)
{
    for (size_t i = 0; i < map->winners.count; i++) {
        const struct vertex *vertex = map->winners.items[i];
        const char *fault = find_fault(map, estimate, vertex);
        ++*trials;
        if (fault)
            return fault;
        for (const struct edge *edge = vertex->incoming; edge; edge = edge->next) {
            if (edge->from->left == NEVER) {
                edge->from->left = vertex->left + 1;
                *PUSH(&map->rules.arena, map->winners) = edge->from;
            }
        }
    }
    return NULL;
}

/* An estimate that is wrong may hide every solution, so it also looks without. */
static struct path any_solution(const struct game *game)
{
    struct state_search search = {
        .game = game, .strategy = strategy_of_rules(game, FOR_ANY), .allowance = SMALL_ALLOWANCE};
    find_best(&search);
    if (!search.best.standing.counts && search.strategy.estimates) {
        search.strategy.estimates = false;
        find_best(&search);
    }
    return search.best;
}

void verify_bound(const struct game *game, bool estimate, struct finding *finding)
{
    struct path path = any_solution(game);
    struct map map = {.game = game, .memo.entries.workspace = game->workspace};
    rules_open(&map.rules, game);
    vertex_of(&map, game->start);
    for (size_t i = path.count; i > 0; i--)
        vertex_of(&map, path.states[i]);
    bool whole = explore(&map);
    const char *fault = test_winners(&map, estimate, &finding->trials);
    finding->passed = !fault;
    finding->text = fault              ? fault
                    : !finding->trials ? "No way to the goal was found, so it was not tested."
                    : whole            ? "It never overshoots, in any state of this puzzle."
                                       : "It does not overshoot in the states round one solution.";
    memo_clear(&map.memo);
    offers_close(&map.rules);
}
