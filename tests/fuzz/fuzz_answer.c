/* Any text as a Countdown answer: one line is an expression, and several are a list of steps. */
#include "formats/read/read.h"
#include "library/modes/modes.h"
#include "tests/fuzz/harness.h"

const char *const fuzz_plugins[] = {"countdown", NULL};

/* Each is quick to solve, since a check also finds how near the target can be come. */
static const char *const games[] = {
    "{tiles: [7, 8, 50, 1], target: 399}",
    "{tiles: [3, 3, 8, 8], target: 24, fractions: true, use-all: true}",
    "{tiles: [1000000000, 1000000000, 1000000000], target: 5, operators: '*-'}",
};

struct trial {
    struct workspace *workspace;
    const char *game, *answer;
};

static pm_node *answer_node(struct workspace *workspace, struct span text)
{
    const pm_node *source = source_new(workspace, text.start, span_length(text), "answer", 1, 1);
    pm_node *answer = node_copy(source, text);
    if (!span_has(text, "\n"))
        return answer;
    LIST(pm_node *) steps = {0};
    while (text.start < text.end) {
        pm_node *step = node_copy(source, take_line(&text));
        *PUSH(&workspace->arena, steps) = step;
    }
    answer->kind = NODE_LIST;
    answer->items = steps.items;
    answer->length = (uint32_t)steps.count;
    return answer;
}

static void check_answer(void *argument)
{
    const struct trial *trial = argument;
    pm_node *definition = read_string(trial->workspace, "game", trial->game);
    pm_put(definition, "answer", answer_node(trial->workspace, span_of(trial->answer)));
    struct result result = {.mode = MODE_CHECK, .workspace = trial->workspace};
    pm_puzzle *puzzle = build(built_plugin("countdown"), definition);
    answer_request(puzzle, &(struct request){.mode = MODE_CHECK}, &result);
    require(result.check.verdict != VERDICT_NONE, "an answer that can be read gets a verdict");
    require(result.check.verdict != VERDICT_WRONG || result.message,
            "a wrong answer gets a reason");
}

void fuzz_one(struct workspace *workspace, struct span input)
{
    struct trial trial = {.workspace = workspace, .answer = input_string(workspace, input)};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        trial.game = games[i];
        attempt(workspace, check_answer, &trial);
    }
}
