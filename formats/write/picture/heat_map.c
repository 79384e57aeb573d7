/* A range of targets as a heat map: the more moves a target takes, the darker its square. */
#include "formats/write/picture/picture.h"
#include "formats/write/wording.h"

/* A panel is 10 × 10 targets with a digit on each, or for a long range, 100 × 100 dots. */
enum { MOST_WITH_DIGITS = 3000, PANEL = 400, HEADING = 60, MARGIN = 62, HOTTEST = 6 };

const char heat_map_key[] = "Each square is a target: the first of its panel, plus the numbers "
                            "beside its row and above its "
                            "column. Its shade, and any digit, is the fewest moves that make it.";

static int side_of(const struct survey *survey)
{
    return survey->count <= MOST_WITH_DIGITS ? 10 : 100;
}

static int64_t last_target(const struct survey *survey)
{
    return survey->first + (int64_t)survey->count - 1;
}

size_t count_panels(const struct survey *survey)
{
    int64_t size = side_of(survey) * side_of(survey);
    return (size_t)((last_target(survey) - round_down(survey->first, size)) / size) + 1;
}

enum { OUTSIDE = -1, OUT_OF_REACH = HOTTEST + 1 };

static int heat_of_moves(int moves)
{
    if (moves == UNREACHABLE)
        return OUT_OF_REACH;
    return moves < HOTTEST ? moves : HOTTEST;
}

static int heat_of(const struct survey *survey, int64_t target)
{
    if (target < survey->first || target > last_target(survey))
        return OUTSIDE;
    return heat_of_moves(survey->moves[target - survey->first]);
}

static void draw_square(struct text *out, const struct survey *survey, int64_t target, int x, int y)
{
    int heat = heat_of(survey, target);
    if (heat == OUTSIDE)
        return;
    int moves = survey->moves[target - survey->first];
    markup(out, "<g class='target heat-%d'><title>%lld: %s</title>", heat, (long long)target,
           heat == OUT_OF_REACH ? "out of reach" : counted(out->arena, (uint64_t)moves, "move"));
    markup(out, "<rect x='%d' y='%d' width='38' height='38' rx='4'/><text x='%d' y='%d'>", x + 1,
           y + 1, x + 20, y + 27);
    if (heat == OUT_OF_REACH)
        markup(out, "×</text></g>\n");
    else
        markup(out, "%d</text></g>\n", moves);
}

/* All the dots of one heat, with neighbours in a row joined. */
static void draw_dots(struct text *out, const struct survey *survey, int64_t first, int heat)
{
    enum { SIDE = 100, DOT = PANEL / SIDE };
    markup(out, "<g class='target heat-%d'><path d='M0 0", heat);
    for (int at = 0; at < SIDE * SIDE; at++) {
        if (heat_of(survey, first + at) != heat)
            continue;
        int start = at;
        while ((at + 1) % SIDE && heat_of(survey, first + at + 1) == heat)
            at++;
        int width = (at + 1 - start) * DOT;
        markup(out, "M%d %dh%dv%dh%dz", start % SIDE * DOT, HEADING + start / SIDE * DOT, width,
               DOT, -width);
    }
    markup(out, "'/></g>\n");
}

/* What to add to the panel's first target, for each row and column. */
static void draw_offsets(struct text *out, int side)
{
    enum { LABELS = 10, PITCH = PANEL / LABELS };
    int middle = PANEL / side / 2; /* of one target */
    markup(out, "<g class='labels'>");
    for (int label = 0; label < LABELS; label++)
        markup(out, "<text x='%d' y='%d'>+%d</text>", label * PITCH + middle, HEADING - 7,
               label * side / LABELS);
    markup(out, "</g><g class='labels of-rows'>");
    for (int label = 0; label < LABELS; label++)
        markup(out, "<text x='-5' y='%d'>+%d</text>", HEADING + label * PITCH + middle + 6,
               label * side / LABELS * side);
    markup(out, "</g>\n");
}

struct drawing draw_panel(struct arena *arena, const struct survey *survey, size_t panel)
{
    struct drawing drawing = {{.arena = arena}, MARGIN + PANEL, HEADING + PANEL, false};
    int side = side_of(survey);
    int size = side * side;
    int64_t first = round_down(survey->first, size) + (int64_t)panel * size;
    markup(&drawing.body, "<g transform='translate(%d)'>", MARGIN);
    draw_offsets(&drawing.body, side);
    markup(&drawing.body, "<text class='caption' x='1' y='24'>%lld to %lld</text>\n",
           (long long)first, (long long)(first + size - 1));
    for (int at = 0; side == 10 && at < size; at++)
        draw_square(&drawing.body, survey, first + at, at % side * PANEL / side,
                    HEADING + at / side * PANEL / side);
    for (int heat = 0; side != 10 && heat <= OUT_OF_REACH; heat++)
        draw_dots(&drawing.body, survey, first, heat);
    markup(&drawing.body, "</g>\n");
    return drawing;
}

static const char *heat_meaning(struct arena *arena, int heat)
{
    if (heat == OUT_OF_REACH)
        return "out of reach";
    const char *moves = counted(arena, (uint64_t)heat, "move");
    return heat == HOTTEST ? arena_format(arena, "%s or more", moves) : moves;
}

struct legend survey_legend(struct arena *arena, const struct survey *survey)
{
    struct legend legend = {0};
    unsigned used = 0;
    for (size_t index = 0; index < survey->count; index++)
        used |= 1U << heat_of_moves(survey->moves[index]);
    for (int heat = 0; heat <= OUT_OF_REACH; heat++) {
        if (!(used & 1U << heat))
            continue;
        struct text sample = {.arena = arena};
        markup(&sample,
               "<g class='sample heat-%d'><rect x='3' y='3' width='54' height='54' rx='6'/>"
               "<text x='30' y='42' font-size='36'>%s</text></g>",
               heat, heat == OUT_OF_REACH ? "×" : "");
        *PUSH(arena, legend.entries) =
            (struct legend_entry){text_string(&sample), heat_meaning(arena, heat)};
    }
    return legend;
}
