/* Making puzzles. */
#include "core/modes/modes.h"

void generate_puzzle(const pm_plugin *plugin, pm_node *shape, uint64_t index,
                     const struct request *request, struct result *result)
{
    (void)shape, (void)index, (void)request;
    workspace_fail(result->workspace, "%s cannot generate puzzles", plugin->name);
}
