/* A loop at one node: it passes through or stays away, so the node has two lines or none.
 *
 *     line line ?  ?      the rest are crosses
 *     line x    x  ?      the line must go on
 *     x    x    x  ?      a dead end
 *
 * That is domain consistent, in one pass to count and one to narrow. */
#include "core/constraints/graph/loop.h"

static bool holds(const pm_constraint *node, const int *values)
{
    int lines = 0;
    for (size_t i = 0; i < node->count; i++)
        lines += values[i];
    return lines == 0 || lines == 2;
}

static bool filter(pm_context *context, const pm_constraint *node, pm_set *edges)
{
    int lines = 0, open = 0;
    for (size_t i = 0; i < node->count; i++) {
        lines += edges[i] == LINE;
        open += edges[i] == OPEN;
    }
    if (lines > 2 || (lines == 1 && !open)) {
        pm_say(context, "the loop %s at %s", lines > 2 ? "branches" : "stops short", node->name);
        return false;
    }
    if (!open || (open > 1 && lines < 2))
        return true;
    for (size_t i = 0; i < node->count; i++)
        if (edges[i] == OPEN)
            edges[i] = lines == 1 ? LINE : CROSS;
    if (pm_explaining(context))
        pm_say(context,
               lines == 2   ? "the loop already passes through %s, and cannot branch"
               : lines == 1 ? "the line at %s has only one way to go on"
                            : "a line to %s would have no way to go on",
               node->name);
    return true;
}

static const pm_technique go_on = {
    .size = sizeof go_on,
    .name = "go-on",
    .summary = "A loop neither stops nor branches, so two lines meet at a point, or none.",
    .rank = 20,
    .exact = true,
    .filter = filter,
};

const pm_rule degree_rule = {.size = sizeof degree_rule,
                             .name = "degree",
                             .holds = holds,
                             .techniques = (const pm_technique *const[]){&go_on, NULL},
                             .quick = &go_on};
