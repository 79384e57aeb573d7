/* Counting rests on three facts:
 *
 *   the count of a component is the sum, over the values of one variable, of what is left;
 *   what is left falls into components, whose counts multiply;
 *   a component that was met before has the count that it had then.
 *
 * This is model counting with component caching, as in #SAT solvers. A ring of 100 cells has over
 * 10^100 colourings, but only some thousands of different remainders. A component of helpers alone
 * counts as one if it has any solution.
 *
 * The recursion runs on a stack of its own, as it can go as deep as there are variables. */
#include "core/search/count.h"

#include <string.h>

#include "core/base/big.h"
#include "core/base/memo.h"
#include "core/engine/propagate.h"
#include "core/search/component_key.h"
#include "core/search/count_order.h"

/* A component being counted. The first frame stands for the whole puzzle, and has one branch. */
struct frame {
    int *members; /* a stretch of its parent's members */
    size_t count;
    size_t key_start; /* in `counter.keys.words` */
    size_t trail_length;
    int variable;
    struct range tried; /* the values of the latest branch */
    int last_value;
    size_t next_part; /* in `members`; parts before it are in `product` */
    size_t open;      /* members before this are open in this branch, grouped into parts */
    struct big sum, product;
};

struct counter {
    struct store *store;
    struct arena *arena;
    struct count_order order;
    struct walker walker;
    struct key_maker keys;
    struct memo memo;
    bool use_memo;
    int *walked;
    LIST(struct frame) frames; /* those past `depth` are kept for their numbers' memory */
    size_t depth;
    struct big spare;
};

/* A count as the memo keeps it. */
struct stored {
    size_t size;
    limb limbs[];
};

/* Groups the frame's open members into parts, and moves the placed ones to the end. */
static void split(struct counter *counter, struct frame *frame)
{
    size_t open = 0;
    size_t placed = frame->count;
    walker_restart(&counter->walker);
    for (size_t i = 0; i < frame->count; i++) {
        int variable = frame->members[i];
        if (store_is_open(counter->store, variable))
            open += walk_component(&counter->walker, variable, counter->walked + open);
        else
            counter->walked[--placed] = variable;
    }
    memcpy(frame->members, counter->walked, frame->count * sizeof *frame->members);
    frame->next_part = 0;
    frame->open = open;
    big_set(counter->arena, &frame->product, 1);
}

static struct frame *push_frame(struct counter *counter, int *members, size_t count)
{
    if (counter->depth == counter->frames.count)
        *PUSH(counter->arena, counter->frames) = (struct frame){0};
    struct frame *frame = &counter->frames.items[counter->depth++];
    *frame = (struct frame){
        .members = members,
        .count = count,
        .key_start = counter->keys.words.count,
        .trail_length = counter->store->trail.count,
        .sum = frame->sum,
        .product = frame->product,
    };
    frame->sum.size = frame->product.size = 0;
    return frame;
}

static bool recall(struct counter *counter, size_t key_start, struct frame *parent)
{
    size_t key_size = (counter->keys.words.count - key_start) * sizeof(uint64_t);
    struct stored *known =
        memo_find(&counter->memo, counter->keys.words.items + key_start, key_size);
    if (!known)
        return false;
    counter->store->model->workspace->statistics.memo_hits++;
    big_multiply(counter->arena, &parent->product, &(struct big){known->limbs, known->size, 0},
                 &counter->spare);
    counter->keys.words.count = key_start;
    return true;
}

static void remember(struct counter *counter, const struct frame *frame)
{
    size_t key_size = (counter->keys.words.count - frame->key_start) * sizeof(uint64_t);
    size_t bytes = frame->sum.size * sizeof(limb);
    struct stored *stored = memo_add(&counter->memo, counter->keys.words.items + frame->key_start,
                                     key_size, sizeof *stored + bytes);
    counter->keys.words.count = frame->key_start;
    if (!stored)
        return;
    counter->store->model->workspace->statistics.memo_entries++;
    stored->size = frame->sum.size;
    if (bytes)
        memcpy(stored->limbs, frame->sum.limbs, bytes);
}

/* Whether the walker has found a variable that may take any of its values. */
static bool is_free(const struct counter *counter, size_t count)
{
    for (size_t i = 0; count == 1 && i < counter->walker.link_count; i++)
        if (!is_settled_by_domain(&counter->keys, counter->walker.links[i], counter->walked[0]))
            return false;
    return count == 1;
}

/* Multiplies in the frame's next part if its count is known, and otherwise starts on it. */
static void enter_part(struct counter *counter, struct frame *frame)
{
    int *members = frame->members + frame->next_part;
    walker_restart(&counter->walker);
    size_t count = walk_component(&counter->walker, members[0], counter->walked);
    frame->next_part += count;
    const struct store *store = counter->store;
    if (is_free(counter, count)) {
        limb values = is_helper(store->model, members[0])
                          ? 1
                          : (limb)size_in(store->model, store->domains, members[0]);
        big_multiply(counter->arena, &frame->product, &(struct big){&values, 1, 0},
                     &counter->spare);
        return;
    }
    int variable = count_order_choose(&counter->order, members, count);
    size_t key_start = counter->keys.words.count;
    if (counter->use_memo) {
        if (variable != members[0]) { /* so that the same component always gets the same key */
            walker_restart(&counter->walker);
            walk_component(&counter->walker, variable, counter->walked);
        }
        make_key(&counter->keys, &counter->walker, counter->walked, count);
        if (recall(counter, key_start, frame))
            return;
    }
    struct frame *part = push_frame(counter, members, count);
    part->key_start = key_start;
    part->variable = variable;
    part->tried = BEFORE_FIRST_RUN;
    part->last_value = store_domain(store, variable).max;
}

static void enter_branch(struct counter *counter, struct frame *frame)
{
    struct store *store = counter->store;
    store->model->workspace->statistics.nodes++;
    workspace_spend(store->model->workspace, frame->count);
    pm_domain kept = store_domain(store, frame->variable);
    int value = pm_next(&kept, frame->tried.high);
    if (kept.bits)
        frame->tried = (struct range){value, value};
    else /* by halves, so that propagation can refute a long stretch at once */
        frame->tried = (struct range){
            value, value > kept.min ? kept.max : (int)(((int64_t)value + kept.max) >> 1)};
    if (propagate_with(store, frame->variable,
                       domain_of_range(frame->tried.low, frame->tried.high))) {
        split(counter, frame);
    } else {
        store->model->workspace->statistics.failures++;
        frame->product.size = 0;
    }
}

static const struct big *run(struct counter *counter)
{
    for (;;) {
        struct frame *frame = &counter->frames.items[counter->depth - 1];
        if (frame->product.size && frame->next_part < frame->open) {
            enter_part(counter, frame);
            continue;
        }
        big_add(counter->arena, &frame->sum, &frame->product);
        store_undo(counter->store, frame->trail_length);
        if (frame->tried.high < frame->last_value &&
            !(frame->sum.size && is_helper(counter->store->model, frame->variable))) {
            enter_branch(counter, frame);
            continue;
        }
        if (--counter->depth == 0)
            return &frame->sum;
        if (counter->use_memo)
            remember(counter, frame);
        big_multiply(counter->arena, &frame[-1].product, &frame->sum, &counter->spare);
    }
}

const char *count_solutions(const struct model *model, const pm_set *start, struct method method,
                            bool use_memo)
{
    struct arena *arena = model->arena;
    struct store *store = search_root(model, start, method, TO_COUNT);
    if (!store)
        return "0";
    struct counter counter = {
        .store = store,
        .arena = arena,
        .order = count_order_new(store, method.branching),
        .walker = walker_new(store),
        .keys = {.store = store,
                 .root = marks_copy(model, arena, store->domains),
                 .quick_filters = !method.by_techniques},
        .memo.entries.workspace = model->workspace,
        .use_memo = use_memo,
        .walked = NEW(arena, int, store->count),
    };
    int *everything = NEW(arena, int, store->count);
    for (size_t i = 0; i < store->count; i++)
        everything[i] = (int)i;
    split(&counter, push_frame(&counter, everything, store->count));
    const struct big *total = run(&counter);
    memo_clear(&counter.memo);
    return big_decimal(arena, total);
}
