/* The two ends of a run. */
#include "library/run.h"

#include <inttypes.h>

void run_prepare(struct run *run, const struct arguments *arguments)
{
    struct workspace *workspace = arguments->workspace;
    run->options = options_from(arguments);
    run->plugin_name = given(arguments, "--plugin");
    /* Reading the settings here also reports a bad one once, rather than for every puzzle. */
    if (run->options.settings.count) {
        const char *name = definition_plugin(read_settings(workspace, run->options.settings));
        run->plugin_name = run->plugin_name ? run->plugin_name : name;
    }
    if (run->plugin_name)
        run->plugin = loader_get(run->loader, workspace, run->plugin_name);
    else if (run->options.how_many)
        workspace_fail(workspace, "--generate needs --plugin. %s",
                       describe_plugins(&workspace->arena));
}

void tell_seed(const struct run *run)
{
    if (run->options.picked_seed)
        tell_note(run->client, "using --seed %" PRIu64, run->options.request.seed);
}

pm_status run_status(const struct totals *totals, enum ending ending)
{
    if (ending == ENDING_REFUSED || totals->invalid)
        return PM_REFUSED;
    if (ending == ENDING_OUT_OF_MEMORY || totals->limited)
        return PM_LIMITED;
    return totals->negative ? PM_NEGATIVE : PM_ANSWERED;
}
