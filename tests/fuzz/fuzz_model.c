/* Any text as a model's values, a constraint and an objective; and as a FlatZinc file. */
#include "formats/read/read.h"
#include "library/modes/modes.h"
#include "tests/fuzz/harness.h"

const char *const fuzz_plugins[] = {"model", "flatzinc", NULL};

#define VARIABLES "{variables: {x y z w: -2..3, big: 0..2000000000, a b: [red, green, blue]}}"

static const struct place {
    const char *plugin, *definition, *inside, *key;
} places[] = {
    {"model", VARIABLES, NULL, "constraints"},
    {"model", VARIABLES, NULL, "minimise"},
    {"model", VARIABLES, "variables", "v"},
    {"flatzinc", "{}", NULL, "flatzinc"},
};

struct trial {
    struct workspace *workspace;
    const struct place *place;
    struct span text;
};

static void solve_it(void *argument)
{
    const struct trial *trial = argument;
    const struct place *place = trial->place;
    struct workspace *workspace = trial->workspace;
    pm_node *definition = read_string(workspace, "definition", place->definition);
    const pm_node *source =
        source_new(workspace, trial->text.start, span_length(trial->text), "text", 1, 1);
    pm_put(place->inside ? pm_get(definition, place->inside) : definition, place->key,
           node_copy(source, trial->text));
    struct result result = {.mode = MODE_FIRST, .workspace = workspace};
    answer_request(build(built_plugin(place->plugin), definition),
                   &(struct request){.mode = MODE_FIRST}, &result);
    require(result.solved.first || result.status == STATUS_UNSOLVABLE,
            "a model that is read is answered");
}

void fuzz_one(struct workspace *workspace, struct span input)
{
    struct trial trial = {.workspace = workspace, .text = span_of(input_string(workspace, input))};
    for (trial.place = places; trial.place < places + sizeof places / sizeof *places; trial.place++)
        attempt(workspace, solve_it, &trial);
}
