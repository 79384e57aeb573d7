/* Counts paths by dynamic programming: those from a state are the sum of those from its successors,
 * and the memo keeps each sum.
 *
 *     start -> a -> c -> goal       c has 1, and so has b, which finds c in the memo;
 *              a -> goal            a has 2, and the start 3
 *           -> b -> c
 *
 * A state counts as new at each cost, since the moves that it has left differ. It is linear in
 * those pairs, however many paths there are. */
#include <string.h>

#include "core/base/big.h"
#include "core/moves/algorithms.h"

struct stored {
    size_t size;
    limb limbs[];
};

struct counter {
    struct walk *walk;
    char *key;
    size_t key_size;
    LIST(struct big) sums; /* for each frame, of the offers so far */
};

static const void *key_of_offer(const struct counter *counter)
{
    const struct offer *offer = walk_offer(counter->walk);
    memcpy(counter->key, &offer->cost, sizeof offer->cost);
    memcpy(counter->key + sizeof offer->cost, offer->state, counter->walk->search.identity);
    return counter->key;
}

/* Adds the paths from the current offer, and passes on to the next. */
static void add(struct counter *counter, limb *limbs, size_t size)
{
    struct walk *walk = counter->walk;
    big_add(&walk->search.arena, &counter->sums.items[walk->frames.count - 1],
            &(struct big){.limbs = limbs, .size = size});
    walk_frame(walk)->at++;
}

static void start_sum(struct counter *counter)
{
    struct walk *walk = counter->walk;
    if (counter->sums.count < walk->frames.count)
        *PUSH(&walk->search.arena, counter->sums) = (struct big){0};
    else
        counter->sums.items[walk->frames.count - 1].size = 0;
}

static void leave(struct counter *counter)
{
    struct walk *walk = counter->walk;
    const struct big *sum = &counter->sums.items[walk->frames.count - 1];
    walk_up(walk);
    struct stored *stored = walk->search.strategy.memo
                                ? memo_add(&walk->memo, key_of_offer(counter), counter->key_size,
                                           sizeof *stored + sum->size * sizeof(limb))
                                : NULL;
    if (stored) {
        stored->size = sum->size;
        for (size_t i = 0; i < sum->size; i++)
            stored->limbs[i] = sum->limbs[i];
        walk->search.game->workspace->statistics.memo_entries++;
    }
    add(counter, sum->limbs, sum->size);
}

static void visit_offer(struct counter *counter, const struct state_search *search)
{
    struct walk *walk = counter->walk;
    const struct offer *offer = walk_offer(walk);
    if (is_reached(game_standing(search->game, offer->state))) {
        add(counter, &(limb){1}, 1);
        return;
    }
    if (offer->cost >= search->most || is_too_long(search) ||
        (!walk->search.strategy.memo && walk_is_looping(walk))) {
        add(counter, NULL, 0);
        return;
    }
    struct stored *stored = memo_find(&walk->memo, key_of_offer(counter), counter->key_size);
    if (stored) {
        count_memo_hit(walk);
        add(counter, stored->limbs, stored->size);
    } else {
        walk_down(walk, NULL);
        start_sum(counter);
    }
}

bool count_paths(struct state_search *search)
{
    struct walk *walk = &search->walk;
    struct counter counter = {.walk = walk, .key_size = sizeof(uint32_t) + walk->search.identity};
    counter.key = arena_raw(&walk->search.arena, counter.key_size);
    walk_begin(walk, 0, 0);
    *PUSH(&walk->search.arena, counter.sums) = (struct big){0};
    while (walk->frames.count > 1 || walk_frame(walk)->at < walk_frame(walk)->end) {
        if (walk_frame(walk)->at == walk_frame(walk)->end)
            leave(&counter);
        else
            visit_offer(&counter, search);
    }
    search->count = big_decimal(&search->game->workspace->arena, counter.sums.items);
    return true;
}
