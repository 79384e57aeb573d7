/* Tests a plugin's move generators: each must repeat itself, and all must agree on the answer,
 * with the memo and without. */
#include "core/moves/verify.h"

#include <inttypes.h>
#include <string.h>

#include "core/base/text.h"

enum { RAMBLES = 200, LONGEST_RAMBLE = 50 };

struct trial {
    const struct game *game;
    const pm_strategy *strategy;
    struct result *result;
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
           (a->finishes || memcmp(a->state, b->state, search->approach.state_size) == 0);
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
    for (size_t i = 0; !is_leaping(search) && i < count; i++) {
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
    for (size_t i = 0; game->rules.play && !is_leaping(search) && i < search->count; i++) {
        const struct offer *offer = offer_at(search, i);
        memset(next, 0, game->state_size);
        if (!game->rules.play(game->puzzle->data, state, offer->move, next) ||
            memcmp(next, offer->state, game->state_size))
            return "It disagrees with `play` about a move";
    }
    return NULL;
}

/* Makes random moves from the start, and tests the generator at each. */
static void ramble(struct trial *trial, pm_search *search, void *state, void *next)
{
    offers_begin(search, trial->game->target, trial->game->target);
    for (int step = 0; step < LONGEST_RAMBLE && search->count; step++) {
        const struct offer *offer =
            offer_at(search, random_below(&trial->random, (uint32_t)search->count));
        if (offer->finishes)
            return;
        memcpy(state, offer->state, search->approach.state_size);
        trial->finding.trials++;
        const char *fault = expand_twice(search, state);
        if (!fault && !(fault = compare_play(search, state, next)))
            continue;
        trial->finding.passed = false;
        trial->finding.text = arena_format(
            trial->game->puzzle->arena, "%s from %s.", fault,
            is_leaping(search) ? "one of its own states" : words_for_state(trial->game, state));
        return;
    }
}

static void test_generator(void *argument)
{
    struct trial *trial = argument;
    struct approach approach;
    trial->finding.text = "It leaves this puzzle to forward, so it was not tested.";
    if (!game_prepare(trial->game, trial->strategy, false, &approach))
        return;
    trial->finding.text = "It gives the same moves each time.";
    void *state = arena_raw(trial->game->puzzle->arena, approach.state_size);
    void *next = arena_raw(trial->game->puzzle->arena, trial->game->state_size);
    pm_search search;
    offers_open(&search, trial->game, approach);
    for (int i = 0; i < RAMBLES && trial->finding.passed && search.effort < SMALL_ALLOWANCE; i++)
        ramble(trial, &search, state, next);
    offers_close(&search);
}

/* The answer in words, which are equal if the answers are, but for the `digest` of a range. */
static const char *describe(const struct inquiry *inquiry, bool listing, uint64_t *digest)
{
    const struct game *game = inquiry->game;
    struct arena *arena = game->puzzle->arena;
    const struct path *best = &inquiry->best;
    if (listing)
        return arena_format(arena, "a count of %" PRIu64, inquiry->solutions);
    if (game->range) {
        size_t reachable = 0, moves = 0;
        for (size_t i = 0; i < game->range; i++) {
            *digest = scramble(*digest + inquiry->fewest[i] + 1);
            reachable += inquiry->fewest[i] != UNREACHABLE;
            moves += inquiry->fewest[i] != UNREACHABLE ? inquiry->fewest[i] : 0;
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
static void test_answer(struct trial *trial, bool listing, bool memo, struct text *report)
{
    const struct game *game = trial->game;
    struct inquiry inquiry = {
        .game = game, .statistics = &trial->result->statistics, .allowance = SMALL_ALLOWANCE};
    if (!game_prepare(game, trial->strategy, listing, &inquiry.approach))
        return;
    inquiry.approach.memo = memo;
    const char *setting = memo ? "on" : "off";
    text_add_format(report, "%s%s with the memo %s: ", report->length ? "\n" : "",
                    listing ? "Counting" : "Solving", setting);
    if (!inquire(&inquiry, listing ? list_solutions : game->range ? survey_range : find_best)) {
        text_add(report, "too long a search, so not compared.");
        return;
    }
    uint64_t digest = 0;
    const char *answer = describe(&inquiry, listing, &digest);
    trial->finding.trials++;
    text_add(report, answer);
    if (!trial->expected[listing]) {
        trial->expected[listing] = answer;
        trial->expected_digest[listing] = digest;
        trial->expected_from[listing] =
            arena_format(report->arena, "%s with the memo %s", trial->strategy->name, setting);
    } else if (strcmp(answer, trial->expected[listing]) ||
               digest != trial->expected_digest[listing]) {
        trial->finding.passed = false;
        text_add_format(report, ", which disagrees with %s (%s)", trial->expected_from[listing],
                        trial->expected[listing]);
    }
    text_add(report, ".");
}

static void test_answers(void *argument)
{
    struct trial *trial = argument;
    struct text report = {.arena = trial->game->puzzle->arena};
    test_answer(trial, false, true, &report);
    test_answer(trial, false, false, &report);
    if (trial->game->rules.key && !trial->game->range) {
        test_answer(trial, true, true, &report);
        test_answer(trial, true, false, &report);
    }
    trial->finding.text = report.length ? text_string(&report)
                                        : "It leaves this puzzle to forward, so it was not tested.";
}

/* A fault that would refuse the puzzle in another mode is a finding here. */
static void run_test(struct trial *trial, const char *part, void (*test)(void *))
{
    pm_puzzle *puzzle = trial->game->puzzle;
    struct workspace *workspace = puzzle->workspace;
    trial->finding = (struct finding){
        .subject = arena_format(puzzle->arena, "%s %s", trial->strategy->name, part),
        .passed = true};
    bool ended = workspace_attempt(workspace, test, trial);
    if (workspace->budget.reached)
        return;
    if (!ended) {
        trial->finding.passed = false;
        trial->finding.text = workspace->error.message;
        workspace->error = (struct diagnostic){0};
    }
    *PUSH(puzzle->arena, trial->result->findings) = trial->finding;
}

void verify_game(const struct game *game, uint64_t seed, struct result *result)
{
    struct trial trial = {.game = game, .result = result, .random = {seed}};
    for (size_t i = 0; i < game->strategy_count && !result->workspace->budget.reached; i++) {
        trial.strategy = &game->strategies[i];
        run_test(&trial, "moves", test_generator);
        run_test(&trial, "answers", test_answers);
    }
}
