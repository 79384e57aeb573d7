/* Lays a graph out on a lattice, by threshold accepting, or else in a ring. */
#include "formats/write/picture/layout.h"

#include <limits.h>
#include <stdlib.h>

#include "core/base/random.h"

enum {
    GAP_ACROSS = 52,
    GAP_DOWN = 58,
    CLEARANCE = 8,
    HUB = 50,
    TRIALS_FOR_A_NODE = 900,
    MOST_ROUNDS = 4,
    MOST_IN_A_RING = 12
};
enum { CROSSING = 30, THROUGH_A_NODE = 300, AREA_TO_A_UNIT = 2500, FIRST_THRESHOLD = 250 };

struct lattice {
    const struct graph *graph;
    int columns, rows;
    struct point pitch;
    int obstacle;         /* the cost of a tie through a node, just now */
    struct point *places; /* of each node; then, as if they were nodes, the empty slots */
};

/* Positive if `point` is on one side of the line, and negative on the other. */
static int64_t turn(struct point from, struct point to, struct point point)
{
    return (int64_t)(to.x - from.x) * (point.y - from.y) -
           (int64_t)(to.y - from.y) * (point.x - from.x);
}

static bool lines_cross(struct point a, struct point b, struct point c, struct point d)
{
    return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

/* They meet unless they are apart across, down, or at right angles to the line. */
bool line_meets_box(struct point from, struct point to, struct point middle, struct point size)
{
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    return abs(from.x + to.x - 2 * middle.x) < across + size.x &&
           abs(from.y + to.y - 2 * middle.y) < down + size.y &&
           2 * llabs(turn(from, to, middle)) < (int64_t)across * size.y + (int64_t)down * size.x;
}

static int squared_distance(struct point one, struct point other)
{
    return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
}

static int obstacle_cost(const struct lattice *lattice, struct tie tie, int node)
{
    const struct graph *graph = lattice->graph;
    const struct point *places = lattice->places;
    struct point size = {graph->box.x + CLEARANCE, graph->box.y + CLEARANCE};
    if (node >= graph->boxes)
        size = (struct point){HUB, HUB};
    bool blocks = node < graph->nodes && node != tie.from && node != tie.to &&
                  line_meets_box(places[tie.from], places[tie.to], places[node], size);
    return blocks ? lattice->obstacle : 0;
}

static int tie_cost(const struct lattice *lattice, struct tie tie)
{
    const struct graph *graph = lattice->graph;
    const struct point *places = lattice->places;
    int cost = squared_distance(places[tie.from], places[tie.to]) / AREA_TO_A_UNIT;
    for (int node = 0; node < graph->nodes; node++)
        cost += obstacle_cost(lattice, tie, node);
    for (size_t index = 0; index < graph->ties.count; index++) {
        struct tie other = graph->ties.items[index];
        cost += CROSSING *
                lines_cross(places[tie.from], places[tie.to], places[other.from], places[other.to]);
    }
    return cost;
}

/* The part of the cost that swapping two places can change. A weak pull keeps loose nodes near. */
static int cost_near(const struct lattice *lattice, int one, int other)
{
    const struct graph *graph = lattice->graph;
    struct point middle = {(lattice->columns - 1) * lattice->pitch.x / 2,
                           (lattice->rows - 1) * lattice->pitch.y / 2};
    int cost = squared_distance(lattice->places[one], middle) / (8 * AREA_TO_A_UNIT);
    if (other < graph->nodes)
        cost += squared_distance(lattice->places[other], middle) / (8 * AREA_TO_A_UNIT);
    for (size_t index = 0; index < graph->ties.count; index++) {
        struct tie tie = graph->ties.items[index];
        if (tie.from == one || tie.to == one || tie.from == other || tie.to == other)
            cost += tie_cost(lattice, tie);
        else
            cost += obstacle_cost(lattice, tie, one) + obstacle_cost(lattice, tie, other);
    }
    return cost;
}

static void swap(struct point *places, int one, int other)
{
    struct point kept = places[one];
    places[one] = places[other];
    places[other] = kept;
}

static void improve(struct lattice *lattice, struct random *random)
{
    int trials = TRIALS_FOR_A_NODE * lattice->graph->nodes;
    for (int left = trials; left > 0; left--) {
        int one = (int)random_below(random, (uint32_t)lattice->graph->nodes);
        int other = (int)random_below(random, (uint32_t)(lattice->columns * lattice->rows));
        lattice->obstacle = THROUGH_A_NODE * (trials - left) / trials;
        int before = cost_near(lattice, one, other);
        swap(lattice->places, one, other);
        int64_t threshold = (int64_t)FIRST_THRESHOLD * left * left / trials / trials;
        if (cost_near(lattice, one, other) > before + threshold)
            swap(lattice->places, one, other);
    }
}

static bool is_obstructed(const struct lattice *lattice)
{
    for (size_t index = 0; index < lattice->graph->ties.count; index++)
        for (int node = 0; node < lattice->graph->nodes; node++)
            if (obstacle_cost(lattice, lattice->graph->ties.items[index], node))
                return true;
    return false;
}

static struct point *on_lattice(struct arena *arena, const struct graph *graph, struct point pitch)
{
    struct lattice lattice = {.graph = graph, .columns = 1, .rows = 1, .pitch = pitch};
    while (2 * lattice.columns * lattice.rows < 3 * graph->nodes + 8) {
        bool is_wide = lattice.columns * pitch.x > lattice.rows * pitch.y;
        lattice.rows += is_wide;
        lattice.columns += !is_wide;
    }
    int slots = lattice.columns * lattice.rows;
    lattice.places = NEW(arena, struct point, (size_t)slots);
    for (int slot = 0; slot < slots; slot++)
        lattice.places[slot] =
            (struct point){slot % lattice.columns * pitch.x, slot / lattice.columns * pitch.y};
    struct random random = {0};
    for (int round = 0; round == 0 || (round < MOST_ROUNDS && is_obstructed(&lattice)); round++)
        improve(&lattice, &random);
    return lattice.places;
}

/* Clockwise from the top. It goes round in small steps, as Minsky's circle does. */
static struct point *in_ring(struct arena *arena, int nodes, struct point pitch)
{
    enum { STEPS = 500 };
    struct point *places = NEW(arena, struct point, (size_t)nodes);
    double step = 6.283185 / nodes / STEPS;
    double x = 0;
    double y = -nodes / 5.0;
    for (int node = 0; node < nodes; node++) {
        places[node] = (struct point){(int)(x * pitch.x), (int)(y * pitch.y)};
        for (int taken = 0; taken < STEPS; taken++) {
            x -= step * y;
            y += step * x;
        }
    }
    return places;
}

struct point *lay_out(struct arena *arena, const struct graph *graph)
{
    struct point pitch = {graph->box.x + GAP_ACROSS, graph->box.y + GAP_DOWN};
    bool is_dense = graph->nodes <= MOST_IN_A_RING && (int)graph->ties.count >= 2 * graph->nodes;
    struct point *places =
        is_dense ? in_ring(arena, graph->nodes, pitch) : on_lattice(arena, graph, pitch);
    struct point least = {INT_MAX, INT_MAX};
    for (int node = 0; node < graph->nodes; node++) {
        least.x = places[node].x < least.x ? places[node].x : least.x;
        least.y = places[node].y < least.y ? places[node].y : least.y;
    }
    for (int node = 0; node < graph->nodes; node++)
        places[node] = (struct point){places[node].x - least.x, places[node].y - least.y};
    return places;
}
