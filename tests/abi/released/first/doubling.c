/* Reach `target` from 1 by adding one and doubling. `fault` breaks the plugin in one way. */
#include <pencilmark/plugin.h>
#include <string.h>

enum { ADD_ONE, DOUBLE, LAST_LEAP };

struct doubling {
    int target, calls;
    const char *fault;
};

static bool has(const void *data, const char *fault)
{
    return strcmp(((const struct doubling *)data)->fault, fault) == 0;
}

static bool play(const void *data, const void *state, pm_move move, void *next)
{
    int number = *(const int *)state;
    *(int *)next = move == DOUBLE ? 2 * number : number + 1 + has(data, "play");
    return move < LAST_LEAP && *(int *)next <= ((const struct doubling *)data)->target;
}

static void expand(pm_search *search, void *data, const void *state)
{
    struct doubling *doubling = data;
    int number = *(const int *)state, sum[2] = {number + 1}, product[2] = {2 * number};
    if (sum[0] <= doubling->target && !(has(data, "fickle") && ++doubling->calls % 3 == 0))
        pm_offer(search, ADD_ONE, has(data, "no-state") ? NULL : sum);
    if (product[0] <= doubling->target)
        pm_offer(search, has(data, "same-number") ? ADD_ONE : DOUBLE, product);
    if (has(data, "leap"))
        pm_leap(search, ADD_ONE, NULL, 1);
}

static size_t prepare(void *data, bool listing)
{
    return listing ? 0 : has(data, "small-state") ? 1 : 2 * sizeof(int);
}

/* Never adds one twice running, but at the start. With the fault `memo` it is stricter, and that
 * depends on the path: the memo then hides the only path that may go on. */
static void expand_thrifty(pm_search *search, void *data, const void *state)
{
    const struct doubling *doubling = data;
    int number = ((const int *)state)[0], added = ((const int *)state)[1];
    int sum[2] = {number + 1, number > 1 || has(data, "memo")}, product[2] = {2 * number};
    if (sum[0] <= doubling->target && !added)
        pm_offer(search, ADD_ONE, sum);
    if (product[0] <= doubling->target && !(has(data, "lossy") && number > 2))
        pm_offer(search, DOUBLE, product);
}

static void begin(pm_search *search, void *data, uint64_t low, uint64_t high)
{
    (void)low, (void)high;
    int need[2] = {((const struct doubling *)data)->target - has(data, "off-target")};
    pm_leap(search, LAST_LEAP, need, 0);
}

static void expand_halving(pm_search *search, void *data, const void *state)
{
    (void)data;
    int need = *(const int *)state, next[2] = {need % 2 ? need - 1 : need / 2};
    pm_leap(search, need % 2 ? ADD_ONE : DOUBLE, need > 1 ? next : NULL, need > 1);
}

static void translate(void *data, const pm_move *leaps, size_t count, pm_move *moves)
{
    for (size_t i = count - 2; i > 0; i--)
        *moves++ = has(data, "illegal") ? LAST_LEAP : leaps[i];
}

static bool is_goal(const void *data, const void *state)
{
    return *(const int *)state == ((const struct doubling *)data)->target;
}

static const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move move)
{
    (void)puzzle, (void)state;
    return has(data, "no-words") ? NULL : move == DOUBLE ? "double" : "add one";
}

static const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    (void)data;
    return pm_format(puzzle, "%d", *(const int *)state);
}

static pm_level level(const void *data, size_t fewest_moves)
{
    return has(data, "level") ? (pm_level)0 : fewest_moves > 5 ? PM_EXTREME : PM_EASY;
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct doubling *doubling = pm_alloc(puzzle, 1, sizeof *doubling);
    doubling->target = (int)pm_int(pm_get(definition, "target"), 2, 1000);
    doubling->fault = pm_has(definition, "fault") ? pm_text(pm_get(definition, "fault")) : "";
    int one = 1;
    for (int i = has(doubling, "no-start"); i < 1 + has(doubling, "two-starts"); i++)
        pm_start(puzzle, &one, sizeof one, 0, NULL);
    if (has(doubling, "aim"))
        pm_aim(puzzle, 1, 0);
    return doubling;
}

static const pm_strategy thrifty = {
    .size = sizeof thrifty, .name = "thrifty", .prepare = prepare, .expand = expand_thrifty};
static const pm_strategy halving = {.size = sizeof halving,
                                    .name = "halving",
                                    .prepare = prepare,
                                    .begin = begin,
                                    .expand = expand_halving,
                                    .translate = translate};
static const pm_moves moves = {.size = sizeof moves,
                               .expand = expand,
                               .play = play,
                               .is_goal = is_goal,
                               .move_words = move_words,
                               .state_words = state_words,
                               .level = level,
                               .strategies =
                                   (const pm_strategy *const[]){&thrifty, &halving, NULL}};

PM_PLUGIN(.name = "doubling", .keys = "target: the number to reach\nfault: what to get wrong\n",
          .build = build, .moves = &moves);
