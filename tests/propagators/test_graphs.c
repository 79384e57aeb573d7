/* `connected` and `loop` on random graphs, against brute force. */
#include "core/constraints/graph/loop.h"
#include "tests/propagators/wide_rig.h"

enum { TRIALS = 1500, MOST_NODES = 8, MOST_EDGES = 12 };

static const char *const names[MOST_NODES] = {"a", "b", "c", "d", "e", "f", "g", "h"};

struct sample {
    size_t nodes, edges;
    struct ends ends[MOST_EDGES];
};

/* Two edges may join the same nodes. */
static struct sample random_graph(struct random *random)
{
    uint32_t nodes = 2 + random_below(random, MOST_NODES - 1);
    struct sample graph = {.nodes = nodes, .edges = 1 + random_below(random, MOST_EDGES)};
    for (size_t i = 0; i < graph.edges; i++) {
        uint32_t from = random_below(random, nodes);
        graph.ends[i] =
            (struct ends){(int)from, (int)((from + 1 + random_below(random, nodes - 1)) % nodes)};
    }
    return graph;
}

static bool is_one_piece(const struct sample *graph, pm_set nodes, pm_set edges)
{
    pm_set reached = nodes & -nodes;
    for (size_t round = 0; round < graph->nodes; round++)
        for (size_t i = 0; i < graph->edges; i++) {
            pm_set ends = pm_only(graph->ends[i].from) | pm_only(graph->ends[i].to);
            if (edges >> i & 1 && ends & reached)
                reached |= ends & nodes;
        }
    return reached == nodes;
}

static bool ones_connect(const int *values, const void *data)
{
    const struct sample *graph = data;
    pm_set ones = 0;
    for (size_t i = 0; i < graph->nodes; i++)
        ones |= (pm_set)(values[i] == 1) << i;
    return is_one_piece(graph, ones, ~(pm_set)0);
}

static bool is_a_loop(const int *values, const void *data)
{
    const struct sample *graph = data;
    int degrees[MOST_NODES] = {0};
    pm_set lines = 0, visited = 0;
    for (size_t i = 0; i < graph->edges; i++) {
        lines |= (pm_set)values[i] << i;
        degrees[graph->ends[i].from] += values[i];
        degrees[graph->ends[i].to] += values[i];
    }
    for (size_t node = 0; node < graph->nodes; node++) {
        if (degrees[node] != 0 && degrees[node] != 2)
            return false;
        visited |= (pm_set)(degrees[node] == 2) << node;
    }
    return lines && is_one_piece(graph, visited, lines);
}

KERNEL_TEST(connected_is_domain_consistent_once_a_node_has_the_value)
{
    struct random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct sample graph = random_graph(&random);
        pm_puzzle *puzzle = rig_puzzle(workspace, graph.nodes, 0, 2);
        pm_domain domains[MOST_NODES];
        enum strength strength = SOUND;
        for (size_t i = 0; i < graph.nodes; i++) {
            domains[i] = random_domain(&random, puzzle, (int)i, 0, 1 + trial % 2);
            strength = domains[i].min == 1 && domains[i].max == 1 ? DOMAIN : strength;
        }
        check_constraint(
            add_graph_connected(puzzle, all_variables, graph.nodes, 1, graph.ends, graph.edges),
            domains, (struct expectation){ones_connect, &graph, strength, strength});
    }
}

/* Most domains hold a loop, if some tries find one. */
static void around_a_loop(struct random *random, const struct sample *graph, pm_puzzle *puzzle,
                          pm_domain *domains)
{
    int values[MOST_EDGES] = {0};
    for (uint32_t tries = random_below(random, 400); tries && !is_a_loop(values, graph); tries--)
        for (size_t i = 0; i < graph->edges; i++)
            values[i] = (int)random_below(random, 2);
    uint32_t open = random_below(random, 4);
    for (size_t i = 0; i < graph->edges; i++)
        domains[i] = random_below(random, 4) < open
                         ? pm_declared(puzzle, (int)i)
                         : random_domain(random, puzzle, (int)i, values[i], values[i]);
}

KERNEL_TEST(loop_removes_no_line_of_a_loop)
{
    struct random random = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct sample graph = random_graph(&random);
        pm_puzzle *puzzle = rig_puzzle(workspace, graph.edges, 0, 1);
        pm_domain domains[MOST_EDGES];
        around_a_loop(&random, &graph, puzzle, domains);
        check_constraint(
            add_graph_loop(puzzle, all_variables, graph.edges, graph.ends, names, graph.nodes),
            domains, (struct expectation){is_a_loop, &graph, SOUND, SOUND});
    }
}

static bool has_two_or_none(const int *values, const void *data)
{
    (void)data;
    int lines = values[0] + values[1] + values[2] + values[3];
    return lines == 0 || lines == 2;
}

KERNEL_TEST(a_loop_is_domain_consistent_at_each_node)
{
    struct random random = {3};
    pm_puzzle *puzzle = rig_puzzle(workspace, 4, 0, 1);
    add_graph_loop(puzzle, all_variables, 4, (struct ends[]){{0, 1}, {0, 2}, {0, 3}, {0, 4}}, names,
                   5);
    for (int trial = 0; trial < TRIALS; trial++) {
        pm_domain domains[4];
        for (int i = 0; i < 4; i++)
            domains[i] = random_domain(&random, puzzle, i, 0, 1);
        check_constraint(&puzzle->model->constraints.items[1]->base, domains,
                         (struct expectation){has_two_or_none, NULL, DOMAIN, DOMAIN});
    }
}

/*  0 -A- 1 -B- 2
 *  C     D     E
 *  3 -F- 4 -G- 5  */
static const struct ends ladder[] = {{0, 1}, {1, 2}, {0, 3}, {1, 4}, {2, 5}, {3, 4}, {4, 5}};

/* Each character is 0, 1 or ?. */
static void expect_reason(pm_constraint *constraint, const char *marks, const char *reason)
{
    pm_domain domains[MOST_EDGES];
    for (size_t i = 0; marks[i]; i++)
        domains[i] = (pm_domain){.min = marks[i] == '1', .max = marks[i] != '0'};
    ASSERT_CONTAINS(wide_reasons(constraint, domains), reason);
}

KERNEL_TEST(each_technique_finds_its_case)
{
    pm_puzzle *puzzle = rig_puzzle(workspace, 7, 0, 1);
    pm_constraint *loop = add_graph_loop(puzzle, all_variables, 7, ladder, names, 6);
    expect_reason(loop, "1?1?11?", "a line at D would close a loop that leaves other lines out");
    expect_reason(loop, "1?11?1?", "it has closed, and there can be no other");
    expect_reason(loop, "10?????",
                  "it passes through A, and some areas have no way there and back");
    expect_reason(loop, "1??????", "C is the last way into an area with an odd number");
    expect_reason(loop, "0000000", "it has no way left to close");
    pm_constraint *piece = add_graph_connected(puzzle, all_variables, 6, 1, ladder, 7);
    expect_reason(piece, "10??01", "F is cut off from A");
    expect_reason(piece, "10??0?", "it must be in one piece with A, and some are cut off from it");
    expect_reason(piece, "101???", "D is the last neighbour left to A");
    expect_reason(piece, "101???", "F is the only way out for C");
}

Suite *test_suite(void)
{
    return SUITE("graphs", connected_is_domain_consistent_once_a_node_has_the_value,
                 loop_removes_no_line_of_a_loop, a_loop_is_domain_consistent_at_each_node,
                 each_technique_finds_its_case);
}
