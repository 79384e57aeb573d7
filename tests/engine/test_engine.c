/* The engine by itself: no plugin, no definition, no result, and no stock constraint. */
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/engine/propagate.h"
#include "tests/support/support.h"

#include <string.h>

static bool less_than(pm_context *context, const pm_constraint *pair, pm_domain *domains)
{
    (void)context, (void)pair;
    return pm_keep(&domains[0], INT64_MIN, domains[1].max - 1) &&
           pm_keep(&domains[1], domains[0].min + 1, INT64_MAX);
}

static const struct rule less = {.base.name = "less"};
static const pm_technique by_bounds = {
    .wide_filter = less_than, .wake = PM_ON_BOUNDS, .idempotent = true};

/* x < y < z, and with `in_a_circle`, z < x. */
static struct store *chain(struct workspace *workspace, int min, int max, bool in_a_circle)
{
    struct model *model = model_new(workspace);
    struct propagator *propagators = NEW(model->arena, struct propagator, 3);
    for (int i = 0; i < 3; i++)
        model_add_variable(model, (const char *[]){"x", "y", "z"}[i], min, max);
    for (int i = 0; i < 2 + in_a_circle; i++)
        propagators[i] = propagator_new(
            model_add_constraint(model, &less, (int[]){i, (i + 1) % 3}, 2), &by_bounds);
    model_freeze(model);
    return store_new(model, model->arena, marks_at_start(model, model->arena, AS_DECLARED),
                     propagators, model->constraints.count);
}

struct log {
    struct observer observer;
    struct text text;
};

static void hear(struct observer *observer, struct event event)
{
    static const char *const kinds[] = {[EVENT_RUN] = "run",
                                        [EVENT_NARROW] = "narrow",
                                        [EVENT_WAKE] = "wake",
                                        [EVENT_FAIL] = "fail"};
    if (event.kind == EVENT_FIXPOINT)
        return;
    text_add_format(&((struct log *)observer)->text, "%s %s; ", kinds[event.kind],
                    event.propagator ? event.propagator->constraint->base.name
                                     : (const char *[]){"x", "y", "z"}[event.variable]);
}

KERNEL_TEST(an_observer_hears_the_way_to_the_fixpoint)
{
    int min = (int[]){1, -1, 1000}[_i];
    struct store *store = chain(workspace, min, min + 2, false);
    struct log log = {.observer.hear = hear, .text.arena = &workspace->arena};
    store->observer = &log.observer;
    ck_assert(propagate(store) && all_fixed(store->model, store->domains));
    ck_assert_int_eq(value_in(store->model, store->domains, 2), min + 2);
    ck_assert_str_eq(text_string(&log.text), "run less(x, y); narrow x; narrow y; "
                                             "run less(y, z); narrow y; wake less(x, y); narrow z; "
                                             "run less(x, y); narrow x; ");
}

KERNEL_TEST(a_hole_wakes_no_filter_that_goes_by_bounds)
{
    struct store *store = chain(workspace, 0, _i ? 200 : 9, false);
    ck_assert(propagate(store));
    uint64_t before = workspace->statistics.propagations;
    ck_assert(propagate_without(store, 1, (struct range){2, 4}));
    ck_assert_uint_eq(workspace->statistics.propagations, before);
    ck_assert(propagate_without(store, 1, (struct range){1, 1}));
    ck_assert_int_eq(store_domain(store, 2).min, 6);
}

KERNEL_TEST(bounds_that_creep_are_saved_once)
{
    struct store *store = chain(workspace, -10000, 10000, true);
    ck_assert(!propagate(store));
    ck_assert_uint_gt(workspace->statistics.propagations, 1000);
    ck_assert_uint_le(store->trail.count, 3);
    store_undo(store, 0);
    ck_assert_int_eq(size_in(store->model, store->domains, 1), 20001);
}

enum { LOW = -100, SPAN = 300, CHANGES = 12 };

static void expect(const pm_domain *domain, const bool *members)
{
    int64_t size = 0;
    bool agrees = true;
    for (int i = 0; i < SPAN; i++) {
        agrees &= pm_contains(domain, LOW + i) == members[i] &&
                  (pm_window(domain, LOW + i - 7) >> 7 & 1) == members[i];
        agrees &= !members[i] || domain_nth(domain, size++) == LOW + i;
    }
    ck_assert(agrees && pm_size(domain) == size);
    ck_assert(!size || (pm_contains(domain, domain->min) && pm_contains(domain, domain->max)));
}

static pm_domain random_domain(struct arena *arena, struct random *random, bool *members)
{
    pm_domain domain = domain_with_bits(arena, domain_of_range(LOW, LOW + SPAN - 1));
    memset(members, true, SPAN);
    for (uint32_t cuts = random_below(random, 9); cuts; cuts--) {
        int from = (int)random_below(random, SPAN + 40) - 40;
        int to = from + (int)random_below(random, random_below(random, 2) ? 3 : 130);
        domain = domain_without(arena, domain, LOW + from, LOW + to);
        for (int i = from < 0 ? 0 : from; i <= to && i < SPAN; i++)
            members[i] = false;
    }
    return domain;
}

KERNEL_TEST(domains_behave_as_sets)
{
    struct random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        bool in_one[SPAN], in_other[SPAN], both[SPAN], either[SPAN], only[SPAN] = {0};
        pm_domain one = random_domain(&workspace->arena, &random, in_one);
        pm_domain other = random_domain(&workspace->arena, &random, in_other);
        for (struct range run = BEFORE_FIRST_RUN; domain_next_run(&one, &other, &run);)
            memset(only + (run.low - LOW), true, (size_t)(run.high - run.low) + 1);
        int64_t excess = 0, wrong = 0;
        for (int i = 0; i < SPAN; i++) {
            both[i] = in_one[i] && in_other[i];
            either[i] = in_one[i] || in_other[i];
            excess += in_one[i] && !in_other[i];
            wrong += only[i] != (in_one[i] && !in_other[i]);
        }
        pm_domain meet = domain_meet(&workspace->arena, one, &other);
        pm_domain join = domain_join(&workspace->arena, one, &other);
        expect(&meet, both);
        expect(&join, either);
        expect(&one, in_one);
        ck_assert(!wrong && domain_excess(&one, &other) == excess);
    }
}

KERNEL_TEST(the_trail_undoes_every_change)
{
    struct random random = {(uint64_t)_i};
    struct store *store = chain(workspace, LOW, LOW + SPAN - 1, false);
    bool history[CHANGES + 1][SPAN];
    size_t lengths[CHANGES];
    memset(history[0], true, SPAN);
    for (int change = 0; change < CHANGES; change++) {
        pm_domain kept = random_domain(&workspace->arena, &random, history[change + 1]);
        lengths[change] = store->trail.count;
        bool possible = store_narrow(store, 1, &kept);
        for (int i = 0; i < SPAN; i++)
            history[change + 1][i] = history[change][i] && (history[change + 1][i] || !possible);
    }
    for (int change = CHANGES; change--;) {
        pm_domain now = store_domain(store, 1);
        expect(&now, history[change + 1]);
        if (store->trail.count > lengths[change])
            now = store_domain_before(store, &workspace->arena, store->trail.count - 1, &now);
        expect(&now, history[change]);
        store_undo(store, lengths[change]);
    }
}

Suite *test_suite(void)
{
    Suite *suite = SUITE("engine", bounds_that_creep_are_saved_once, domains_behave_as_sets);
    suite_add_loop(suite, an_observer_hears_the_way_to_the_fixpoint, 3);
    suite_add_loop(suite, a_hole_wakes_no_filter_that_goes_by_bounds, 2);
    suite_add_loop(suite, the_trail_undoes_every_change, 20);
    return suite;
}
