/* A priority queue of deductions, as a binary heap.
 *
 * A step changes a few cells, so only the offers that watch those go stale. The rest keep their
 * merit and their place in the heap, where each is better than the two below it:
 *
 *     offers[i] is above offers[2i + 1] and offers[2i + 2]
 *
 * Finding the next step then costs the logarithm of the puzzle's size, and not its size. */
#include "core/teach/agenda.h"

struct agenda agenda_new(struct arena *arena, size_t most_offers)
{
    struct agenda agenda = {0};
    struct pile *piles[] = {&agenda.stale, &agenda.filtered[0], &agenda.filtered[1],
                            &agenda.rated[0], &agenda.rated[1]};
    for (size_t i = 0; i < sizeof piles / sizeof *piles; i++)
        piles[i]->offers = arena_raw(arena, most_offers * sizeof(struct offer *));
    return agenda;
}

static bool is_better(const struct offer *one, const struct offer *other)
{
    return one->merit != other->merit ? one->merit > other->merit : one->age < other->age;
}

static void put(struct pile *pile, size_t place, struct offer *offer)
{
    pile->offers[place] = offer;
    offer->place = place;
}

/* Moves an offer up or down the heap, to where it belongs. */
static void sift(struct pile *heap, struct offer *offer)
{
    size_t at = offer->place;
    for (; at && is_better(offer, heap->offers[(at - 1) / 2]); at = (at - 1) / 2)
        put(heap, at, heap->offers[(at - 1) / 2]);
    for (size_t below; (below = 2 * at + 1) < heap->count; at = below) {
        below += below + 1 < heap->count && is_better(heap->offers[below + 1], heap->offers[below]);
        if (!is_better(heap->offers[below], offer))
            break;
        put(heap, at, heap->offers[below]);
    }
    put(heap, at, offer);
}

static struct pile *pile_of(const struct offer *offer)
{
    struct agenda *agenda = offer->agenda;
    return offer->stage == STALE
               ? &agenda->stale
               : &(offer->stage == RATED ? agenda->rated : agenda->filtered)[offer->urgent];
}

static void move(struct offer *offer, enum stage_of_offer stage, bool urgent)
{
    if (offer->stage != IDLE) {
        struct pile *from = pile_of(offer);
        struct offer *last = from->offers[--from->count];
        put(from, offer->place, last);
        if (offer->stage == RATED && last != offer)
            sift(from, last);
    }
    offer->stage = stage;
    offer->urgent = urgent;
    if (stage == IDLE)
        return;
    struct pile *to = pile_of(offer);
    put(to, to->count++, offer);
    if (stage == RATED)
        sift(to, offer);
}

void offer_wake(struct offer *offer)
{
    if (offer->stage == IDLE)
        offer->age = offer->agenda->clock++;
    if (offer->stage != STALE)
        move(offer, STALE, false);
}

static void filter_offer(struct offer *offer, const struct store *store, const pm_set *goal)
{
    const struct propagator *propagator = offer->propagator;
    pm_domain *after = store_gather(store, propagator->constraint);
    bool urgent = !filter_silently(propagator->constraint, propagator->technique, after);
    bool useful = urgent;
    for (size_t i = 0; i < propagator->count && !urgent; i++) {
        if (!after[i].narrowed)
            continue;
        pm_domain before = store_domain(store, propagator->scope[i]);
        pm_domain wanted = goal ? domain_in(store->model, goal, propagator->scope[i]) : before;
        useful |= domain_excess(&before, &after[i]) > 0;
        urgent = goal && progress_toward(&wanted, &before, &after[i]) > 0;
    }
    context_release(store->model->context);
    move(offer, useful ? FILTERED : IDLE, urgent);
}

const struct offer *best_offer(struct agenda *agenda, const struct store *store, const pm_set *goal,
                               bool only_urgent)
{
    while (agenda->stale.count)
        filter_offer(agenda->stale.offers[agenda->stale.count - 1], store, goal);
    const struct offer *best = NULL;
    for (int urgent = only_urgent; urgent <= 1; urgent++) {
        const struct pile *filtered = &agenda->filtered[urgent];
        while (filtered->count) {
            struct offer *offer = filtered->offers[filtered->count - 1];
            offer->merit = best_deduction(store, offer->propagator, goal, NULL);
            move(offer, RATED, urgent);
        }
        const struct offer *top =
            agenda->rated[urgent].count ? agenda->rated[urgent].offers[0] : NULL;
        if (top && top->merit != NO_MERIT && (!best || is_better(top, best)))
            best = top;
    }
    return best;
}
