/* `chain`: alternating inference chains, which textbooks know as paths in an implication graph.
 *
 * Two candidates have a strong link if one must be true: they are a cell's last two, or a digit's
 * last two places in a house. They clash if both cannot be. Follow the two kinds in turn:
 *
 *     a = b - c = d      If a is false, b is true, so c is false and d is true. One of a and d is
 *                        therefore true, and whatever clashes with both goes.
 *
 * A breadth-first search from each link finds the shortest chains, of two to MOST_LINKS strong
 * links. Each search costs the number of clashes between links. */
#include "chain.h"

struct graph {
    pm_context *context;
    const struct sudoku *sudoku;
    pm_set *domains;
    const pm_set *marks;
    struct link *links; /* each is here twice, once in either direction */
    int count;
    int *next, *first_next;       /* link i leads to next[first_next[i]], up to first_next[i + 1] */
    int *queue, *parent, *length; /* of the search; a length of 0 has not been reached */
};

static bool clash(const struct sudoku *sudoku, struct candidate one, struct candidate other)
{
    return one.digit == other.digit ? sees(sudoku, one.cell, other.cell) : one.cell == other.cell;
}

static void add_link(struct graph *graph, struct candidate one, struct candidate other,
                     enum house_kind kind)
{
    graph->links[graph->count++] = (struct link){one, other, kind};
    graph->links[graph->count++] = (struct link){other, one, kind};
}

static void add_links_in(struct graph *graph, enum house_kind kind, const struct house *house)
{
    pm_set once = 0;
    pm_set twice = 0;
    pm_set thrice = 0;
    for (int i = 0; i < graph->sudoku->shape.side; i++) {
        thrice |= twice & graph->marks[house->cells[i]];
        twice |= once & graph->marks[house->cells[i]];
        once |= graph->marks[house->cells[i]];
    }
    for (pm_set digits = twice & ~thrice; digits;) {
        int digit = pm_pop(&digits);
        pm_set places = places_in(graph->sudoku, house, graph->marks, digit);
        add_link(graph, (struct candidate){house->cells[pm_min(places)], digit},
                 (struct candidate){house->cells[pm_max(places)], digit}, kind);
    }
}

static void find_links(struct graph *graph)
{
    const struct sudoku *sudoku = graph->sudoku;
    graph->links = pm_scratch(graph->context, (size_t)sudoku->shape.cells * 2 * (HOUSE_KINDS + 1),
                              sizeof *graph->links);
    for (enum house_kind kind = ROW; kind < HOUSE_KINDS; kind++)
        for (int house = 0; house < sudoku->shape.side; house++)
            add_links_in(graph, kind, &sudoku->houses[kind][house]);
    for (int cell = 0; cell < sudoku->shape.cells; cell++)
        if (pm_count(graph->marks[cell]) == 2)
            add_link(graph, (struct candidate){cell, pm_min(graph->marks[cell])},
                     (struct candidate){cell, pm_max(graph->marks[cell])}, HOUSE_KINDS);
}

/* Lists which link may follow which, or if there is no room yet, only counts them. */
static size_t join_links(struct graph *graph)
{
    int count = 0;
    for (int from = 0; from < graph->count; from++) {
        for (int to = 0; to < graph->count; to++) {
            if (to == (from ^ 1) ||
                !clash(graph->sudoku, graph->links[from].on, graph->links[to].off))
                continue;
            if (graph->next)
                graph->next[count] = to;
            count++;
        }
        graph->first_next[from + 1] = count;
    }
    return (size_t)count;
}

/* The candidates that clash with one. */
static int list_rivals(const struct graph *graph, struct candidate of, struct candidate *rivals)
{
    int count = 0;
    for (pm_set digits = graph->marks[of.cell] & ~pm_only(of.digit); digits;)
        rivals[count++] = (struct candidate){of.cell, pm_pop(&digits)};
    for (int cell = 0; cell < graph->sudoku->shape.cells; cell++)
        if (graph->marks[cell] >> of.digit & 1 && sees(graph->sudoku, cell, of.cell))
            rivals[count++] = (struct candidate){cell, of.digit};
    return count;
}

static void conclude(const struct graph *graph, int last, const struct candidate *rivals, int count)
{
    bool removes = false;
    for (int i = 0; i < count; i++) {
        if (clash(graph->sudoku, rivals[i], graph->links[last].on)) {
            graph->domains[rivals[i].cell] &= ~pm_only(rivals[i].digit);
            removes = true;
        }
    }
    if (!removes || !pm_explaining(graph->context))
        return;
    struct link links[MOST_LINKS];
    for (int at = graph->length[last], link = last; at--; link = graph->parent[link])
        links[at] = graph->links[link];
    say_chain(graph->context, graph->sudoku, graph->marks, links, graph->length[last]);
}

static void search_from(const struct graph *graph, int first)
{
    struct candidate rivals[4 * LONGEST_SIDE];
    int rival_count = list_rivals(graph, graph->links[first].off, rivals);
    int queued = 1;
    graph->queue[0] = first;
    graph->length[first] = 1;
    for (int at = 0; at < queued && graph->length[graph->queue[at]] < MOST_LINKS; at++) {
        int from = graph->queue[at];
        for (int edge = graph->first_next[from]; edge < graph->first_next[from + 1]; edge++) {
            int to = graph->next[edge];
            if (graph->length[to])
                continue;
            graph->length[to] = graph->length[from] + 1;
            graph->parent[to] = from;
            graph->queue[queued++] = to;
            if (first <= (to ^ 1)) /* or else it has been found already, from its other end */
                conclude(graph, to, rivals, rival_count);
        }
    }
    while (queued)
        graph->length[graph->queue[--queued]] = 0;
}

static bool filter(pm_context *context, const pm_constraint *grid, pm_set *domains)
{
    struct graph graph = {.context = context, .sudoku = grid->data, .domains = domains};
    graph.marks = copy_marks(context, grid, domains);
    find_links(&graph);
    int **arrays[] = {&graph.first_next, &graph.queue, &graph.parent, &graph.length};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        *arrays[i] = pm_scratch(context, (size_t)graph.count + 1, sizeof(int));
    graph.next = pm_scratch(context, join_links(&graph) + 1, sizeof(int));
    join_links(&graph);
    for (int first = 0; first < graph.count; first++)
        search_from(&graph, first);
    return true;
}

const pm_technique chain = {
    .size = sizeof chain,
    .name = "chain",
    .summary = "If one candidate is false, a short chain of either-or choices makes another true, "
               "so whatever clashes with both goes. Solvers say skyscraper, kite, colouring, and "
               "alternating inference chain.",
    .filter = filter,
    .level = PM_HARD,
    .rank = 40,
    .outside_what_if = true,
};
