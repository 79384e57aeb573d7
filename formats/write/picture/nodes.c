/* A constraint network as a drawing: a box for each variable, and a numbered badge for each
 * relation, on its tie, at its hub, or on the rim of its only variable. */
#include <stdlib.h>

#include "formats/write/escape.h"
#include "formats/write/picture/canvas.h"
#include "formats/write/picture/network.h"

enum { FONT = 20, CHARACTER = 12, LINE = FONT + 2, NAME_HEIGHT = 26, PADDING = 7, RADIUS = 14 };
enum { USUAL_CHARACTERS = 8, MOST_CHARACTERS = 24, MOST_LINES = 3, MARGIN = RADIUS + 4 };

struct plan {
    struct canvas canvas;
    const struct network *network;
    struct room room;
    struct point *places; /* of the nodes */
    struct point *badges; /* of the relations drawn so far */
};

static int larger(int one, int other)
{
    return one > other ? one : other;
}

/* The same for every variable, and enough for any subset of a small domain. */
static struct room room_for_domains(const struct board *board, const struct network *network)
{
    struct room room = {.font = FONT, .characters = USUAL_CHARACTERS, .lines = 1, .overflow = "…"};
    for (size_t node = 0; node < network->variables.count; node++) {
        int variable = network->variables.items[node];
        struct span span = value_span(board, variable);
        int name = display_width(board->model->variables.items[variable].name);
        int longest = span.named && !board->other ? span.widest : 2 * span.widest + 2;
        room.characters = larger(room.characters, larger(name, longest));
    }
    if (room.characters > MOST_CHARACTERS)
        room.characters = MOST_CHARACTERS;
    for (size_t node = 0; node < network->variables.count; node++) {
        struct span span = value_span(board, network->variables.items[node]);
        int to_a_line = larger(1, (room.characters + 1) / (span.widest + 1));
        int64_t lines = ((int64_t)span.high - span.low) / to_a_line + 1;
        room.lines = larger(room.lines, lines < MOST_LINES ? (int)lines : MOST_LINES);
    }
    room.y = NAME_HEIGHT / 2;
    return room;
}

/* How much else there is at a point, where a badge might go. */
static int clutter_at(const struct plan *plan, size_t relation, struct point point)
{
    const struct graph *graph = &plan->network->graph;
    struct point badge = {2 * RADIUS + 2, 2 * RADIUS + 2};
    int clutter = 0;
    for (size_t earlier = 0; earlier < relation; earlier++)
        clutter += 20 * (abs(plan->badges[earlier].x - point.x) < badge.x &&
                         abs(plan->badges[earlier].y - point.y) < badge.y);
    for (size_t node = 0; node < plan->network->variables.count; node++)
        clutter += 10 * (2 * abs(plan->places[node].x - point.x) < graph->box.x + badge.x &&
                         2 * abs(plan->places[node].y - point.y) < graph->box.y + badge.y);
    for (size_t index = 0; index < graph->ties.count; index++)
        clutter += line_meets_box(plan->places[graph->ties.items[index].from],
                                  plan->places[graph->ties.items[index].to], point, badge);
    return clutter;
}

/* The clearest point of a line, and of those the nearest to its middle. */
static struct point clearest_on(const struct plan *plan, size_t relation, struct point from,
                                struct point to)
{
    enum { PARTS = 40 };
    struct point best = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    for (int attempt = 2; attempt < PARTS; attempt++) {
        int part = PARTS / 2 + (attempt % 2 ? attempt / 2 : -attempt / 2);
        struct point point = {from.x + (to.x - from.x) * part / PARTS,
                              from.y + (to.y - from.y) * part / PARTS};
        if (clutter_at(plan, relation, point) < clutter_at(plan, relation, best))
            best = point;
    }
    return best;
}

static struct point place_badge(const struct plan *plan, size_t index)
{
    const struct relation *relation = &plan->network->relations.items[index];
    struct point first = plan->places[pm_min(relation->scope)];
    if (relation->hub)
        return plan->places[relation->hub];
    if (!pm_is_single(relation->scope))
        return clearest_on(plan, index, first, plan->places[pm_max(relation->scope)]);
    struct point box = plan->network->graph.box;
    int top = first.y - box.y / 2 - RADIUS + 4;
    return clearest_on(plan, index, (struct point){first.x - box.x / 2, top},
                       (struct point){first.x + box.x / 2, top});
}

static void open_relation(const struct plan *plan, const struct relation *relation)
{
    enum emphasis emphasis = EMPHASIS_NONE;
    markup(plan->canvas.out, "<g data-clue='");
    for (size_t index = 0; index < relation->constraints.count; index++) {
        const struct constraint *constraint = relation->constraints.items[index];
        markup(plan->canvas.out, "%s%d", index ? " " : "", constraint->index);
        if (clue_emphasis(plan->canvas.board, &constraint->base) > emphasis)
            emphasis = clue_emphasis(plan->canvas.board, &constraint->base);
    }
    markup(plan->canvas.out, "' class='clue relation%s'><title>%s</title>",
           emphasis_class(emphasis), relation->name);
}

static void draw_ties(const struct plan *plan, const struct relation *relation)
{
    struct point from = plan->places[relation->hub ? relation->hub : pm_min(relation->scope)];
    open_relation(plan, relation);
    markup(plan->canvas.out, "<path class='tie' d='");
    for (uint64_t rest = relation->scope; rest;) {
        struct point to = plan->places[pm_pop(&rest)];
        markup(plan->canvas.out, "M%d %dL%d %d", from.x, from.y, to.x, to.y);
    }
    markup(plan->canvas.out, "'/></g>\n");
}

static void draw_badge(struct text *out, size_t index, struct point at, int radius)
{
    markup(out,
           "<circle class='tag badge' cx='%d' cy='%d' r='%d'/><text x='%d' y='%d' "
           "font-size='%d'>%zu</text>",
           at.x, at.y, radius, at.x, at.y + radius * 3 / 7, radius * 8 / 7, index + 1);
}

static void draw_node(struct plan *plan, size_t node)
{
    const struct board *board = plan->canvas.board;
    struct text *out = plan->canvas.out;
    struct point box = plan->network->graph.box;
    int variable = plan->network->variables.items[node];
    const char *name = board->model->variables.items[variable].name;
    open_variable(&plan->canvas, " node", variable, variable_emphasis(board, variable),
                  plan->places[node].x, plan->places[node].y);
    markup(out, "><rect class='area' x='%d' y='%d' width='%d' height='%d' rx='10'/>", -box.x / 2,
           -box.y / 2, box.x, box.y);
    markup(out, "<text class='words' y='%d' font-size='%d'>%s</text>", NAME_HEIGHT - 2 - box.y / 2,
           FONT * plan->room.characters / larger(plan->room.characters, display_width(name)), name);
    draw_domain(&plan->canvas, variable, plan->room);
    markup(out, "</g>\n");
}

struct drawing draw_network(struct arena *arena, const struct board *board, struct network *network)
{
    struct drawing drawing = {.body = {.arena = arena}, .fine = true};
    struct plan plan = {.canvas = {.out = &drawing.body, .board = board},
                        .network = network,
                        .room = room_for_domains(board, network),
                        .badges = NEW(arena, struct point, network->relations.count)};
    struct point box = {plan.room.characters * CHARACTER + 2 * PADDING,
                        NAME_HEIGHT + plan.room.lines * LINE + 2 * PADDING};
    network->graph.box = box;
    plan.places = lay_out(arena, &network->graph);
    for (int node = 0; node < network->graph.nodes; node++) {
        drawing.width = larger(drawing.width, plan.places[node].x + box.x + 2 * MARGIN);
        drawing.height = larger(drawing.height, plan.places[node].y + box.y + 3 * MARGIN);
    }
    markup(&drawing.body, "<g class='network' transform='translate(%d %d)'>\n", box.x / 2 + MARGIN,
           box.y / 2 + 2 * MARGIN);
    for (size_t index = 0; index < network->relations.count; index++)
        draw_ties(&plan, &network->relations.items[index]);
    for (size_t node = 0; node < network->variables.count; node++)
        draw_node(&plan, node);
    for (size_t index = 0; index < network->relations.count; index++) {
        const struct relation *relation = &network->relations.items[index];
        plan.badges[index] = place_badge(&plan, index);
        open_relation(&plan, relation);
        draw_badge(&drawing.body, index, plan.badges[index], relation->hub ? RADIUS + 4 : RADIUS);
        markup(&drawing.body, "</g>\n");
    }
    markup(&drawing.body, "</g>\n");
    return drawing;
}

struct legend network_legend(struct arena *arena, const struct subject *subject)
{
    struct legend legend = {0};
    struct network network;
    if (subject->picture || !find_network(arena, subject->model, &network))
        return legend;
    for (size_t index = 0; index < network.relations.count; index++) {
        struct text sample = {.arena = arena};
        draw_badge(&sample, index, (struct point){MIDDLE, MIDDLE}, MIDDLE - 3);
        *PUSH(arena, legend.entries) =
            (struct legend_entry){text_string(&sample), network.relations.items[index].name};
    }
    return legend;
}
