/* Breadth-first search and A*: keep every state with a link to its parent, and always expand one of
 * the lowest priority, which is its cost plus its estimate.
 *
 * Priorities are small whole numbers, so the open list is a bucket queue (Dial's), and not a heap:
 *
 *     priority 4:  empty
 *     priority 5:  c (3+2) -> a (1+4)        c is next
 *     priority 6:  b (2+4)
 *
 * With an estimate, the newest in a bucket goes first, since it is the furthest on. A state that is
 * reached more cheaply is opened again, so the estimate need only never overshoot. Counting the
 * estimate several times over (weighted A*) finds a longer solution much sooner.
 *
 * Time and memory are linear in the states that it meets. It gives way when the memo is full. */
#include <string.h>

#include "core/moves/algorithms.h"

struct node {
    struct visit visit; /* `due` is its priority while it is open, and otherwise NEVER */
    const struct node *parent;
    pm_move move;
    uint64_t state[]; /* unless the memo's key is the whole of it */
};

struct link {
    struct node *node;
    struct link *next;
};

struct bucket {
    struct link *first, *last;
};

struct open_list {
    struct state_search *search;
    uint32_t weight;   /* 0 without an estimate */
    size_t state_room; /* in each node */
    LIST(struct bucket) buckets;
    uint32_t lowest;
    struct link *spare;
};

static const void *state_of(const struct open_list *open, const struct node *node)
{
    return open->state_room ? node->state : memo_key(node, open->search->walk.search.identity);
}

/* The open list keeps to the memo's share of the memory, so that there is room to give way. */
static bool has_room(const struct open_list *open, uint32_t priority)
{
    size_t buckets = priority < open->buckets.capacity ? 0 : 4 * (size_t)priority;
    return memo_may_take(&open->search->walk.memo, buckets * sizeof(struct bucket));
}

static void push(struct open_list *open, struct node *node, uint32_t priority)
{
    struct arena *arena = &open->search->walk.search.arena;
    while (open->buckets.count <= priority)
        *PUSH(arena, open->buckets) = (struct bucket){0};
    struct bucket *bucket = &open->buckets.items[priority];
    struct link *link = open->spare ? open->spare : NEW(arena, struct link, 1);
    open->spare = link->next;
    *link = (struct link){node, open->weight ? bucket->first : NULL};
    if (open->weight || !bucket->first)
        bucket->first = link;
    else
        bucket->last->next = link;
    bucket->last = link;
    node->visit.due = priority;
    open->lowest = priority < open->lowest ? priority : open->lowest;
}

/* A node that was opened again has left a stale link in its old bucket. */
static struct node *pop(struct open_list *open)
{
    for (; open->lowest < open->buckets.count; open->lowest++) {
        struct bucket *bucket = &open->buckets.items[open->lowest];
        for (struct link *link; (link = bucket->first);) {
            bucket->first = link->next;
            link->next = open->spare;
            open->spare = link;
            if (link->node->visit.due == open->lowest) {
                link->node->visit.due = NEVER;
                return link->node;
            }
        }
    }
    return NULL;
}

/* Tests the state that `move` leads to from `parent`, or the start if that is NULL. */
static bool test(struct open_list *open, const struct node *parent, pm_move move, const void *state)
{
    struct state_search *search = open->search;
    uint32_t cost = parent ? parent->visit.cost + 1 : 0;
    if (test_state(search, state, cost)) {
        pm_move *moves = NEW(&search->walk.search.arena, pm_move, cost);
        uint32_t first = cost;
        for (; parent; move = parent->move, parent = parent->parent)
            moves[--first] = move;
        keep_path(search, moves + first, cost - first);
    }
    return is_settled(search, cost);
}

/* Without the memo it is a tree search: each path has a node of its own, unless it loops. */
static struct node *tree_node(struct open_list *open, const struct node *parent, const void *state)
{
    struct walk *walk = &open->search->walk;
    pm_spend(&walk->search, parent ? parent->visit.cost : 0);
    for (; parent; parent = parent->parent)
        if (memcmp(parent->state, state, walk->search.identity) == 0)
            return (struct node *)parent;
    struct node *node = arena_raw(&walk->search.arena, sizeof *node + open->state_room);
    node->visit.cost = NEVER;
    walk->kept++;
    return node;
}

/* Opens an offer's state, if it is new or cheaper than before. Breadth-first search can test a
 * state at once, but A* must wait for its turn. */
static enum answer reach(struct open_list *open, const struct node *parent,
                         const struct offer *offer)
{
    struct walk *walk = &open->search->walk;
    const struct game *game = open->search->game;
    struct node *node =
        walk->search.strategy.memo
            ? (struct node *)walk_visit(walk, offer->state, sizeof *node + open->state_room)
            : tree_node(open, parent, offer->state);
    if (!node)
        return ANSWER_UNKNOWN;
    bool cost_matters = open->weight <= 1 || game->longest != NEVER;
    if (cost_matters ? node->visit.cost <= offer->cost : node->visit.cost != NEVER) {
        count_memo_hit(walk);
        return ANSWER_NO;
    }
    *node = (struct node){{offer->cost, NEVER}, parent, offer->move};
    if (open->state_room)
        memcpy(node->state, offer->state, open->state_room);
    uint32_t left = open->weight ? game_estimate(game, offer->state) : 0;
    if (left == NEVER)
        return ANSWER_NO;
    uint32_t priority = offer->cost + open->weight * left;
    if (!has_room(open, priority))
        return ANSWER_UNKNOWN;
    push(open, node, priority);
    return !open->weight && test(open, parent, offer->move, offer->state) ? ANSWER_YES : ANSWER_NO;
}

enum answer best_first(struct state_search *search, uint32_t weight, uint32_t *bound)
{
    struct walk *walk = &search->walk;
    pm_search *offers = &walk->search;
    const struct strategy *strategy = &search->strategy;
    bool keyed = strategy->memo && strategy->state_size == offers->identity;
    struct open_list open = {.search = search,
                             .weight = strategy->estimates ? weight : 0,
                             .state_room = keyed ? 0 : strategy->state_size};
    walk_begin(walk, 0, 0);
    enum answer answer = reach(&open, NULL, offer_at(offers, 0));
    for (const struct node *node; answer == ANSWER_NO && (node = pop(&open));) {
        *bound = open.lowest;
        if (open.weight && test(&open, node->parent, node->move, state_of(&open, node)))
            return ANSWER_YES;
        if (walk_must_give_way(walk))
            return ANSWER_UNKNOWN;
        offers->count = 0;
        if (node->visit.cost < search->game->longest)
            walk_expand(walk, state_of(&open, node), node->visit.cost);
        for (size_t i = 0; i < offers->count; i++)
            memo_prefetch(&walk->memo, offer_at(offers, i)->state, offers->identity);
        for (size_t i = 0; i < offers->count && answer == ANSWER_NO; i++)
            answer = reach(&open, node, offer_at(offers, i));
    }
    return answer;
}
