/* Giving bounds to variables that have none, or none that the kernel can hold.
 *
 * Most follow from the constraints, by interval arithmetic that allows for infinity:
 *
 *     x in 1..9, y = 3x + z, z >= 0, y <= 50:    y is within 3..50, and so z within 0..47.
 *
 * The rest are cut to the kernel's range, and the kernel is told. Yet if the objective's being no
 * worse than some number bounds them all, then an optimum that good is a true one. */
#include "flatzinc.h"

enum { MOST_ROUNDS = 40 };

/* Past this, arithmetic on a bound could overflow, so it counts as none. */
#define LARGEST_BOUND ((int64_t)1 << 44)

struct inference {
    struct flatzinc *model;
    struct span *bounds; /* of each unknown */
    bool changed, failed;
};

static bool is_too_wide(struct span span)
{
    return span.low < -PM_LARGEST || span.high > PM_LARGEST;
}

static struct span bounds_of(const struct inference *it, struct operand operand)
{
    return is_constant(operand) ? (struct span){operand.number, operand.number}
                                : it->bounds[unknown_of(it->model, operand)->alias];
}

static void narrow(struct inference *it, struct operand operand, int64_t low, int64_t high)
{
    if (is_constant(operand))
        return;
    struct span *span = &it->bounds[unknown_of(it->model, operand)->alias];
    low = low < -LARGEST_BOUND ? span->low : greater(span->low, low);
    high = high > LARGEST_BOUND ? span->high : lesser(span->high, high);
    it->failed |= low > high;
    it->changed |= low != span->low || high != span->high;
    if (low <= high)
        *span = (struct span){low, high};
}

/* A bound at UNBOUNDED stands for all beyond it, and so does a product that reaches it. */
static int64_t times(int64_t one, int64_t other)
{
    int64_t product;
    if (__builtin_mul_overflow(one, other, &product) || product > UNBOUNDED || product < -UNBOUNDED)
        return (one < 0) == (other < 0) ? UNBOUNDED : -UNBOUNDED;
    return product;
}

static int64_t least_of(const struct inference *it, const struct term *term, int sign)
{
    struct span span = bounds_of(it, term->operand);
    int64_t coefficient = sign * term->coefficient;
    return lesser(times(coefficient, coefficient > 0 ? span.low : span.high), LARGEST_BOUND);
}

/* sign × sum <= 0. If just one term has no least value, only that one gains a bound. */
static void bound_terms(struct inference *it, int sign)
{
    const struct term *terms = it->model->terms.items;
    size_t count = it->model->terms.count, endless = 0;
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t least = least_of(it, &terms[i], sign);
        endless += least < -LARGEST_BOUND;
        total += least < -LARGEST_BOUND ? 0 : least;
        if (total > UNBOUNDED || total < -UNBOUNDED)
            return;
    }
    for (size_t i = 0; i < count && endless <= 1; i++) {
        int64_t least = least_of(it, &terms[i], sign), coefficient = sign * terms[i].coefficient;
        if (!coefficient || (endless && least >= -LARGEST_BOUND))
            continue;
        int64_t limit = ((endless ? 0 : least) - total) / coefficient;
        narrow(it, terms[i].operand, coefficient > 0 ? -UNBOUNDED : limit,
               coefficient > 0 ? limit : UNBOUNDED);
    }
}

static void bound_by_items(struct inference *it, const struct operand *items, size_t count,
                           struct operand result, int sign)
{
    struct span reach = {UNBOUNDED, -UNBOUNDED}, whole = bounds_of(it, result);
    for (size_t i = 0; i < count; i++) {
        struct span span = bounds_of(it, items[i]);
        reach = hull(reach, span);
        narrow(it, result, sign > 0 ? span.low : -UNBOUNDED, sign < 0 ? span.high : UNBOUNDED);
        narrow(it, items[i], sign < 0 ? whole.low : -UNBOUNDED, sign > 0 ? whole.high : UNBOUNDED);
    }
    narrow(it, result, reach.low, reach.high);
}

static void bound_product(struct inference *it, const struct operand *at)
{
    struct span x = bounds_of(it, at[0]), y = bounds_of(it, at[1]), z = bounds_of(it, at[2]);
    struct span reach = {UNBOUNDED, -UNBOUNDED};
    for (int corner = 0; corner < 4; corner++) {
        int64_t product = times(corner & 1 ? x.low : x.high, corner & 2 ? y.low : y.high);
        reach = hull(reach, (struct span){product, product});
    }
    bool is_square = !is_constant(at[0]) && at[0].variable == at[1].variable;
    narrow(it, at[2], is_square ? 0 : reach.low, reach.high);
    for (int i = 0; i < 2; i++)
        if (z.low > 0 || z.high < 0 || is_square || (i ? x : y).low > 0 || (i ? x : y).high < 0)
            narrow(it, at[i], -size_of(z), size_of(z));
}

static void bound_operation(struct inference *it, const struct item *item)
{
    int how = item->builtin->how;
    struct operand at[] = {item->arguments[0].scalar, item->arguments[1].scalar,
                           item->arguments[item->builtin->signature[2] ? 2 : 1].scalar};
    struct span dividend = bounds_of(it, at[0]);
    int64_t x = size_of(dividend), y = size_of(bounds_of(it, at[1])), power = 1;
    if (item->builtin->shape == POWER) {
        for (int64_t i = 0; i < lesser(y, 64); i++)
            power = times(power, greater(x, 1));
        narrow(it, at[2], -power, power);
    } else if (how == PM_PRODUCT) {
        bound_product(it, at);
    } else if (how == PM_ABSOLUTE) {
        narrow(it, at[2], 0, x);
        narrow(it, at[0], -y, y);
    } else if (how == PM_QUOTIENT) {
        int64_t most = times(size_of(bounds_of(it, at[2])) + 1, y);
        narrow(it, at[2], -x, x);
        narrow(it, at[0], -most, most);
    } else if (how == PM_REMAINDER) {
        narrow(it, at[2], dividend.low < 0 ? -lesser(x, y) : 0, lesser(x, y));
    } else {
        bound_by_items(it, at, 2, at[2], how == PM_MAXIMUM ? 1 : -1);
    }
}

static void bound_item(struct inference *it, const struct item *item)
{
    const struct argument *arguments = item->arguments;
    enum shape shape = item->builtin->shape;
    int how = item->builtin->how;
    if (bounds_of(it, item->truth).low < 1)
        return;
    if (shape < MEMBER && how != PM_NOT_EQUAL) {
        list_terms(it->model, item);
        for (int sign = -1; sign <= 1; sign += 2)
            if (how != (sign > 0 ? PM_AT_LEAST : PM_AT_MOST))
                bound_terms(it, sign);
    } else if (shape == MEMBER && arguments[1].set->count) {
        const struct set *set = arguments[1].set;
        narrow(it, arguments[0].scalar, set->items[0].low, set->items[set->count - 1].high);
    } else if (shape == OPERATION || shape == POWER) {
        bound_operation(it, item);
    } else if (shape == EXTREMUM) {
        bound_by_items(it, arguments[1].items, arguments[1].count, arguments[0].scalar,
                       how == PM_MAXIMUM ? 1 : -1);
    } else if (shape == ELEMENT) {
        narrow(it, arguments[0].scalar, 1, (int64_t)arguments[1].count);
        bound_by_items(it, arguments[1].items, arguments[1].count, arguments[2].scalar, 0);
    } else if (shape == COUNT) {
        narrow(it, arguments[2].scalar, 0, (int64_t)arguments[0].count);
    }
    for (size_t i = 0; (shape == TABLE || shape == REGULAR) && i < arguments[0].count; i++)
        if (shape == REGULAR)
            narrow(it, arguments[0].items[i], 1, arguments[1].scalar.number);
        else if (is_too_wide(bounds_of(it, arguments[0].items[i])))
            bound_by_items(it, arguments[1].items, arguments[1].count, arguments[0].items[i], 0);
}

static bool all_fit(const struct inference *it)
{
    const struct flatzinc *model = it->model;
    for (size_t i = 0; i < model->unknowns.count; i++)
        if ((size_t)model->unknowns.items[i].alias == i && is_too_wide(it->bounds[i]))
            return false;
    return true;
}

/* True if every solution in which the objective is no worse than `worst` is in range. */
static bool infer(struct inference *it, int64_t worst)
{
    const struct flatzinc *model = it->model;
    it->failed = false;
    for (size_t i = 0; i < model->unknowns.count; i++)
        it->bounds[i] = model->unknowns.items[i].bounds;
    if (model->sense)
        narrow(it, model->objective, model->sense > 0 ? -worst : -UNBOUNDED,
               model->sense > 0 ? UNBOUNDED : worst);
    it->changed = true;
    for (int round = 0; round < MOST_ROUNDS && it->changed && !it->failed && !all_fit(it);
         round++) {
        it->changed = false;
        for (size_t i = 0; i < model->items.count; i++)
            bound_item(it, &model->items.items[round % 2 ? model->items.count - 1 - i : i]);
    }
    return it->failed || all_fit(it);
}

static int64_t within_range(int64_t bound)
{
    return greater(-PM_LARGEST, lesser(bound, PM_LARGEST));
}

void bound_unknowns(struct flatzinc *model)
{
    struct inference it = {model, pm_alloc(model->puzzle, model->unknowns.count, sizeof *it.bounds),
                           false, false};
    bool is_cut = !infer(&it, UNBOUNDED);
    model->is_impossible |= it.failed;
    for (size_t i = 0; i < model->unknowns.count; i++)
        if (is_too_wide(model->unknowns.items[i].bounds))
            model->unknowns.items[i].bounds = it.bounds[i];
    if (is_cut && !model->is_impossible) {
        int64_t worst = PM_LARGEST;
        while (model->sense && worst && !infer(&it, worst))
            worst /= 8;
        int64_t safe = -model->sense * worst;
        pm_admit_cut(model->puzzle, model->sense && worst ? &safe : NULL);
    }
    for (size_t i = 0; i < model->unknowns.count; i++) {
        struct span *bounds = &model->unknowns.items[i].bounds;
        if (bounds->low > PM_LARGEST || bounds->high < -PM_LARGEST)
            model->is_impossible = true;
        *bounds = (struct span){within_range(bounds->low), within_range(bounds->high)};
    }
}
