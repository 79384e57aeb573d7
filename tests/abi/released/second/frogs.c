/* Toads and frogs swap ends. Each goes forward into the gap, by a step or over one of the others.
 */
#include <pencilmark/plugin.h>
#include <string.h>

/* A state is the row as text, such as "TT_FF". A move is the place that is left. */
enum { SIZE = 16 };

static void expand(pm_search *search, void *data, const void *state)
{
    (void)data;
    const char *row = state;
    int gap = (int)strcspn(row, "_");
    for (int from = 0; row[from]; from++) {
        int way = row[from] == 'T' ? 1 : -1;
        if (from + way != gap && (from + 2 * way != gap || row[from + way] == row[from]))
            continue;
        char next[SIZE];
        memcpy(next, row, SIZE);
        next[gap] = row[from];
        next[from] = '_';
        pm_offer(search, (pm_move)from, next);
    }
}

/* Each toad must pass each frog ahead of it. */
static size_t estimate(const void *data, const void *state)
{
    (void)data;
    size_t toads = 0, jumps = 0;
    for (const char *at = state; *at; at++) {
        toads += *at == 'T';
        jumps += *at == 'F' ? toads : 0;
    }
    return strstr(state, "TTFF") ? PM_NEVER : jumps;
}

static bool is_goal(const void *data, const void *state)
{
    const char *gap = (const char *)state + strspn(state, "F");
    return *gap == '_' && estimate(data, state) == 0 && !strchr(gap, 'F');
}

static const char *precheck(pm_puzzle *puzzle, const void *data, const void *state)
{
    return estimate(data, state) == PM_NEVER ? pm_format(puzzle, "They are jammed.") : NULL;
}

static double score(pm_puzzle *puzzle, void *data, size_t moves)
{
    (void)data;
    return 100.0 * (double)moves + (double)pm_count_shortest(puzzle, 9);
}

static const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move move)
{
    (void)data;
    return pm_format(puzzle, "%c%d", ((const char *)state)[move], (int)move + 1);
}

static const char *state_words(pm_puzzle *puzzle, const void *data, const void *state)
{
    (void)data;
    return pm_format(puzzle, "%s", (const char *)state);
}

static void draw(pm_puzzle *puzzle, const void *data, const void *state)
{
    (void)data;
    const char *row = state;
    pm_draw_grid(puzzle, 1, (int)strlen(row), NULL, NULL);
    for (int at = 0; row[at]; at++)
        if (row[at] != '_')
            pm_draw_cell(puzzle, 0, at,
                         &(pm_cell){.size = sizeof(pm_cell),
                                    .circle = row[at] == 'T' ? PM_BLACK_CIRCLE : PM_WHITE_CIRCLE});
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    pm_node *node = pm_get(definition, "row");
    const char *text = pm_text(node), *gap = text + strspn(text, "TF");
    if (strlen(text) >= SIZE || *gap != '_' || gap[1 + strspn(gap + 1, "TF")])
        pm_fail(node, "a row is some of T and F, with one _");
    char row[SIZE] = {0};
    pm_start(puzzle, memcpy(row, text, strlen(text)), SIZE, 0, "Swap ends");
    pm_echo(puzzle, "gap", (int64_t[]){gap - text + 1}, 1);
    return NULL;
}

static const pm_moves moves = {.size = sizeof moves,
                               .expand = expand,
                               .is_goal = is_goal,
                               .move_words = move_words,
                               .state_words = state_words,
                               .score = score,
                               .estimate = estimate,
                               .precheck = precheck,
                               .draw = draw};

PM_PLUGIN(.name = "frogs", .keys = "row: such as TT_FF\n", .build = build, .moves = &moves,
          .text_key = "row");
