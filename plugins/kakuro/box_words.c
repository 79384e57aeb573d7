/* The sentence for a `box` step: which clues to add up, and the equation that is left. */
#include <stdlib.h>
#include <string.h>

#include "flow.h"

enum { MOST_NAMED = 12 };

/* The runs on one side of a cut. */
struct side {
    int *nodes;
    size_t count;
    bool *holds; /* for each node */
};

static struct side find_side(pm_context *context, const struct flow *flow, int start, int cell,
                             int other)
{
    size_t nodes = flow->region->run_count + 1;
    struct side side = {pm_scratch(context, nodes, sizeof(int)), 1, pm_scratch(context, nodes, 1)};
    side.nodes[0] = start;
    side.holds[start] = true;
    for (size_t next = 0; next < side.count; next++) {
        int node = side.nodes[next];
        for (int at = flow->first_edge[node]; at < flow->first_edge[node + 1]; at++) {
            int far = other_end(flow->region, flow->edges[at], node);
            if (flow->edges[at] != cell && flow->edges[at] != other && !side.holds[far]) {
                side.holds[far] = true;
                side.nodes[side.count++] = far;
            }
        }
    }
    return side;
}

/* The side with fewer runs, unless one of those has no sum. */
static struct side choose_side(pm_context *context, const struct flow *flow, int cell, int other)
{
    if (cell < 0)
        return find_side(context, flow, flow->unbalanced, cell, other);
    struct side one = find_side(context, flow, node_of(flow->region, cell, ACROSS), cell, other);
    struct side two = find_side(context, flow, node_of(flow->region, cell, DOWN), cell, other);
    if (one.holds[FREE_NODE] || two.holds[FREE_NODE])
        return one.holds[FREE_NODE] ? two : one;
    return one.count <= two.count ? one : two;
}

/* "C1 and C2 across total 25". Cites each run, and returns the total. */
static int64_t add_clues(pm_context *context, const char **sentence, const struct flow *flow,
                         const struct side *side, enum direction direction)
{
    size_t count = 0;
    for (size_t i = 0; i < side->count; i++)
        count += flow->region->runs[side->nodes[i] - 1]->direction == direction;
    if (count && **sentence)
        pm_extend(context, sentence, ", and ");
    int64_t total = 0;
    size_t named = 0;
    for (size_t i = 0; named < count; i++) {
        const struct run *run = flow->region->runs[i];
        if (run->direction != direction || !side->holds[run->place])
            continue;
        const char *name = run->constraint->name;
        if (named < MOST_NAMED)
            pm_extend(context, sentence, "%s%.*s", pm_comma(named, count, " and "),
                      (int)strcspn(name, " "), name);
        named++;
        total += run->constraint->number;
        pm_cite(context, run->constraint);
    }
    if (count > MOST_NAMED)
        pm_extend(context, sentence, " and %zu more", count - MOST_NAMED);
    if (count)
        pm_extend(context, sentence, " %s %s %lld", direction == ACROSS ? "across" : "down",
                  count == 1 ? "is" : "total", (long long)total);
    return total;
}

/* 1 if the cell's across run is on this side and its down run is not, -1 for the reverse. */
static int sign_of(const struct region *region, const struct side *side, int cell)
{
    return side->holds[node_of(region, cell, ACROSS)] - side->holds[node_of(region, cell, DOWN)];
}

/* "D1 − D2 + 4 (E3) = 7", from the side that begins with a plus. Placed cells are added up. */
static void add_equation(pm_context *context, const char **sentence, const struct flow *flow,
                         const struct side *side, const pm_set *domains, const int cut[2],
                         int64_t difference)
{
    int flip = cut[0] < 0 ? (difference < 0 ? -1 : 1) : sign_of(flow->region, side, cut[0]);
    for (size_t i = 0; i < 2 && cut[i] >= 0; i++) {
        const char *sign = flip * sign_of(flow->region, side, cut[i]) > 0 ? " + " : " − ";
        pm_extend(context, sentence, "%s%s", i ? sign : "",
                  pm_variable_name(context, (size_t)cut[i]));
        pm_point(context, (size_t)cut[i]);
    }
    int64_t placed = 0;
    size_t count = 0;
    const char *name = NULL;
    for (int cell = 0; cell < (int)flow->region->cell_count; cell++) {
        int sign = flip * sign_of(flow->region, side, cell);
        if (sign == 0 || cell == cut[0] || cell == cut[1])
            continue;
        placed += (int64_t)sign * pm_min(domains[cell]);
        name = pm_variable_name(context, (size_t)cell);
        count++;
    }
    if (count || cut[0] < 0)
        pm_extend(context, sentence, "%s%lld",
                  cut[0] < 0 ? (placed < 0 ? "−" : "") : (placed < 0 ? " − " : " + "),
                  llabs(placed));
    if (count)
        pm_extend(context, sentence, " (%s)",
                  count == 1 ? name : pm_phrase(context, "%zu placed cells", count));
    pm_extend(context, sentence, " = %s%lld", flip * difference < 0 ? "−" : "", llabs(difference));
}

void say_box(pm_context *context, const struct flow *flow, const pm_set *domains, int cell,
             int other)
{
    struct side side = choose_side(context, flow, cell, other);
    const char *sentence = "";
    int64_t difference = add_clues(context, &sentence, flow, &side, ACROSS);
    difference -= add_clues(context, &sentence, flow, &side, DOWN);
    pm_extend(context, &sentence,
              side.count == 1 ? ", which needs " : "; cancelling the cells they share leaves ");
    add_equation(context, &sentence, flow, &side, domains, (int[]){cell, other}, difference);
    pm_say(context, "%s", sentence);
}
