/* Tests a plugin's move generators: each must repeat itself, and all must agree on the answer,
 * with the memo and without. */
#include "core/moves/verify.h"

#include <inttypes.h>
#include <string.h>

#include "core/base/random.h"
#include "core/base/text.h"

enum { RAMBLES = 200, LONGEST_RAMBLE = 50 };

struct verifier {
    const struct game *game;
    struct strategy strategy;
    struct findings *findings;
    struct random random;
    struct finding finding;
    /* The first complete answers, for the rest to match: to solving, and to listing. */
    const char *expected[2], *expected_from[2];
    uint64_t expected_digest[2];
};

static bool same_offer(const pm_search *search, size_t first, size_t second)
{
    const struct offer *a = offer_at(search, first), *b = offer_at(search, second);
    return a->move == b->move && a->cost == b->cost && a->finishes == b->finishes &&
           (a->finishes || memcmp(a->state, b->state, search->strategy.state_size) == 0);
}

/* Expands a state twice, leaving the first lot of offers. Returns what is wrong with them. */
static const char *expand_twice(pm_search *search, const void *state)
{
    search->count = 0;
    offers_expand(search, state, 0);
    size_t count = search->count;
    offers_expand(search, state, 0);
    bool repeats = search->count == 2 * count;
    for (size_t i = 0; repeats && i < count; i++)
        repeats = same_offer(search, i, count + i);
    search->count = count;
    if (!repeats)
        return "It is not deterministic: asked twice, it gave different moves or states";
    for (size_t i = 0; !is_leaping(&search->strategy) && i < count; i++) {
        pm_spend(search, i);
        for (size_t j = 0; j < i; j++)
            if (offer_at(search, i)->move == offer_at(search, j)->move)
                return "It gave two moves the same number";
    }
    return NULL;
}

static const char *compare_play(const pm_search *search, const void *state, void *next)
{
    const struct game *game = search->game;
    for (size_t i = 0; game->rules.play && !is_leaping(&search->strategy) && i < search->count;
         i++) {
        const struct offer *offer = offer_at(search, i);
        memset(next, 0, game->state_size);
        if (!game->rules.play(game->data, state, offer->move, next) ||
            memcmp(next, offer->state, game->state_size))
            return "It disagrees with `play` about a move";
    }
    return NULL;
}

/* Makes random moves from the start, and tests the generator at each. */
static void ramble(struct verifier *verifier, pm_search *search, void *state, void *next)
{
    offers_begin(search, verifier->game->target, verifier->game->target);
    for (int step = 0; step < LONGEST_RAMBLE && search->count; step++) {
        const struct offer *offer =
            offer_at(search, random_below(&verifier->random, (uint32_t)search->count));
        if (offer->finishes)
            return;
        memcpy(state, offer->state, search->strategy.state_size);
        verifier->finding.trials++;
        const char *fault = expand_twice(search, state);
        if (!fault && !(fault = compare_play(search, state, next)))
            continue;
        verifier->finding.passed = false;
        verifier->finding.text =
            arena_format(&verifier->game->workspace->arena, "%s from %s.", fault,
                         is_leaping(&search->strategy) ? "one of its own states"
                                                       : words_for_state(verifier->game, state));
        return;
    }
}

static void test_generator(void *argument)
{
    struct verifier *verifier = argument;
    struct strategy strategy = verifier->strategy;
    verifier->finding.text = "It leaves this puzzle to forward, so it was not tested.";
    if (!strategy_prepare(verifier->game, &strategy, FOR_FEWEST))
        return;
    verifier->finding.text = "It gives the same moves each time.";
    void *state = arena_raw(&verifier->game->workspace->arena, strategy.state_size);
    void *next = arena_raw(&verifier->game->workspace->arena, verifier->game->state_size);
    pm_search search;
    offers_open(&search, verifier->game, strategy);
    for (int i = 0; i < RAMBLES && verifier->finding.passed && search.effort < SMALL_ALLOWANCE; i++)
        ramble(verifier, &search, state, next);
    offers_close(&search);
}

/* The answer in words, which are equal if the answers are, but for the `digest` of a range. */
static const char *describe(const struct state_search *search, bool listing, uint64_t *digest)
{
    const struct game *game = search->game;
    struct arena *arena = &game->workspace->arena;
    const struct path *best = &search->best;
    if (listing)
        return arena_format(arena, "a count of %" PRIu64, search->solutions);
    if (game->range) {
        size_t reachable = 0, moves = 0;
        for (size_t i = 0; i < game->range; i++) {
            *digest = scramble(*digest + search->fewest[i] + 1);
            reachable += search->fewest[i] != UNREACHED;
            moves += search->fewest[i] != UNREACHED ? search->fewest[i] : 0;
        }
        return arena_format(arena, "%zu targets in %zu moves altogether", reachable, moves);
    }
    if (!best->standing.counts)
        return "no solution";
    const char *made =
        game->aimed ? arena_format(arena, "%" PRIu64, best->standing.value) : "the goal";
    return arena_format(arena, "%s in %zu move%s", made, best->count, best->count == 1 ? "" : "s");
}

/* Runs the strategy one way, and adds a line on whether its answer matches the first one. */
static void test_answer(struct verifier *verifier, bool listing, bool memo, struct text *report)
{
    const struct game *game = verifier->game;
    struct state_search search = {
        .game = game, .strategy = verifier->strategy, .allowance = SMALL_ALLOWANCE};
    if (!strategy_prepare(game, &search.strategy, listing ? FOR_LISTING : FOR_FEWEST))
        return;
    search.strategy.memo = memo;
    search.strategy.estimates = false;
    if (memo && !is_leaping(&search.strategy))
        search.strategy.algorithm = ANY_SHORTEST;
    const char *setting = memo ? "on" : "off";
    text_add_format(report, "%s%s with the memo %s: ", report->length ? "\n" : "",
                    listing ? "Counting" : "Solving", setting);
    if (!(listing ? find_all : find_best)(&search)) {
        text_add(report, "too long a search, so not compared.");
        return;
    }
    uint64_t digest = 0;
    const char *answer = describe(&search, listing, &digest);
    verifier->finding.trials++;
    text_add(report, answer);
    if (!verifier->expected[listing]) {
        verifier->expected[listing] = answer;
        verifier->expected_digest[listing] = digest;
        verifier->expected_from[listing] =
            arena_format(report->arena, "%s with the memo %s", verifier->strategy.name, setting);
    } else if (strcmp(answer, verifier->expected[listing]) ||
               digest != verifier->expected_digest[listing]) {
        verifier->finding.passed = false;
        text_add_format(report, ", which disagrees with %s (%s)", verifier->expected_from[listing],
                        verifier->expected[listing]);
    }
    text_add(report, ".");
}

static void test_answers(void *argument)
{
    struct verifier *verifier = argument;
    struct text report = {.arena = &verifier->game->workspace->arena};
    test_answer(verifier, false, true, &report);
    test_answer(verifier, false, false, &report);
    if (verifier->game->rules.key && !verifier->game->range) {
        test_answer(verifier, true, true, &report);
        test_answer(verifier, true, false, &report);
    }
    verifier->finding.text = report.length
                                 ? text_string(&report)
                                 : "It leaves this puzzle to forward, so it was not tested.";
}

static void test_estimate(void *argument)
{
    struct verifier *verifier = argument;
    verify_bound(verifier->game, true, &verifier->finding);
}

static void test_precheck(void *argument)
{
    struct verifier *verifier = argument;
    verify_bound(verifier->game, false, &verifier->finding);
}

/* A fault that would refuse the puzzle in another mode is a finding here. */
static void run_test(struct verifier *verifier, const char *subject, void (*test)(void *))
{
    struct workspace *workspace = verifier->game->workspace;
    verifier->finding = (struct finding){.subject = subject, .passed = true};
    bool ended = !workspace->budget.reached && workspace_attempt(workspace, test, verifier);
    if (workspace->budget.reached)
        return;
    if (!ended) {
        verifier->finding.passed = false;
        verifier->finding.text = workspace->error.message;
        workspace->error = (struct diagnostic){0};
    }
    *PUSH(&workspace->arena, *verifier->findings) = verifier->finding;
}

void verify_game(const struct game *game, uint64_t seed, struct findings *findings)
{
    struct arena *arena = &game->workspace->arena;
    struct verifier verifier = {.game = game, .findings = findings, .random = {seed}};
    for (size_t i = 0; i < strategy_count(game); i++) {
        verifier.strategy = strategy_at(game, i);
        if (i > 0 && !verifier.strategy.own)
            continue; /* it has the generator of `forward` */
        const char *name = verifier.strategy.name;
        run_test(&verifier, arena_format(arena, "%s moves", name), test_generator);
        run_test(&verifier, arena_format(arena, "%s answers", name), test_answers);
    }
    if (game->rules.estimate)
        run_test(&verifier, "estimate", test_estimate);
    if (game->rules.precheck)
        run_test(&verifier, "precheck", test_precheck);
}
