/* The key to a board: a sample of each sign that is on it. */
#include "core/search/ladder.h"
#include "formats/write/picture/canvas.h"

static const char *const origin_meanings[] = {
    [ORIGIN_DEDUCED] = "deduced", [ORIGIN_GIVEN] = "given", [ORIGIN_ENTRY] = "your entry"};

static const char *const emphasis_meanings[] = {[EMPHASIS_LIT] = "where to look",
                                                [EMPHASIS_PATTERN] = "the cells that matter",
                                                [EMPHASIS_CONFLICT] = "in the conflict",
                                                [EMPHASIS_FOCUS] = "the cell at stake",
                                                [EMPHASIS_DIFFERS] = "differs in another solution",
                                                [EMPHASIS_DOUBTED] = "less likely suspect",
                                                [EMPHASIS_SUSPECT] = "suspect",
                                                [EMPHASIS_EMPTIED] = "nothing is left",
                                                [EMPHASIS_WRONG] = "mistake"};

static const char *const emphasis_samples[EMPHASIS_WRONG + 1] = {
    [EMPHASIS_DIFFERS] = ("<text class=\"value\" x=\"22\" y=\"35\">1</text>"
                          "<text class=\"other\" x=\"46\" y=\"52\">2</text>"),
    [EMPHASIS_DOUBTED] = "<circle class=\"tag\" cx=\"30\" cy=\"30\" r=\"16\"/>",
    [EMPHASIS_SUSPECT] = "<circle class=\"tag\" cx=\"30\" cy=\"30\" r=\"16\"/>",
    [EMPHASIS_EMPTIED] = "<path class=\"strike\" d=\"M10 50l40-40\"/>",
    [EMPHASIS_WRONG] = "<path class=\"strike\" d=\"M10 50l40-40\"/>"};

static void add_entry(struct arena *arena, struct legend *legend, const char *class,
                      const char *contents, const char *meaning)
{
    struct text sample = {.arena = arena};
    markup(&sample,
           "<g class='sample %s'><rect class='area' x='3' y='3' width='54' height='54' rx='4'/>",
           class);
    append(&sample, contents ? contents : "");
    append(&sample, "</g>");
    *PUSH(arena, legend->entries) = (struct legend_entry){text_string(&sample), meaning};
}

static unsigned emphases_used(const uint8_t *emphases, size_t count)
{
    unsigned used = 0;
    for (size_t index = 0; emphases && index < count; index++)
        used |= 1U << emphases[index];
    return used;
}

/* A shading or a line, if the picture has any, to stand for them all. */
struct example {
    struct line choice;
    const char *kind, *present, *absent; /* a class, and its two signs */
    const char *holds, *fails;           /* what they mean, unless the values have names */
};

static struct example find_example(const struct picture *picture)
{
    static const char cross[] = "<path class=\"absent\" d=\"M20 20l20 20m0-20l-20 20\"/>";
    static const char ring[] = "<circle class=\"absent\" cx=\"30\" cy=\"30\" r=\"20\"/>";
    static const char shade[] = "<path class=\"present shade\" d=\"M3 3h54v54H3z\"/>";
    static const char stroke[] = "<path class=\"present stroke\" d=\"M8 30h44\"/>";
    for (int index = 0; picture && index < picture->rows * picture->columns; index++) {
        const pm_cell *cell = &picture->cells[index];
        if (cell->kind == PM_SHADING)
            return (struct example){{true, cell->variable, cell->value}, "shading", shade,
                                    cell->text ? ring : cross,           "shaded",  "not shaded"};
    }
    const struct line *lines = !picture ? NULL : picture->edges ? picture->edges : picture->links;
    for (size_t index = 0; lines && index < count_lines(picture); index++)
        if (lines[index].exists)
            return (struct example){lines[index], "line", stroke, cross, "a line", "no line"};
    return (struct example){0};
}

static void add_example(struct arena *arena, struct legend *legend, const struct board *board,
                        struct example example)
{
    int variable = example.choice.variable;
    struct span span = value_span(board, variable);
    if (span.named && span.high == span.low + 1) {
        int value = example.choice.value == span.low ? span.low : span.high;
        example.holds = value_label(arena, board, variable, value);
        example.fails = value_label(arena, board, variable, span.low + span.high - value);
    }
    add_entry(arena, legend, arena_format(arena, "%s on", example.kind), example.present,
              example.holds);
    add_entry(arena, legend, arena_format(arena, "%s off", example.kind), example.absent,
              example.fails);
    add_entry(arena, legend, example.kind, NULL, "undecided");
}

static void add_origins(struct arena *arena, struct legend *legend, const struct board *board)
{
    unsigned origins = 0;
    for (int variable = 0; (size_t)variable < board->model->variables.count; variable++)
        if (is_placed(board, variable) && !is_helper(board->model, variable))
            origins |= 1U << origin_of(board, variable);
    bool mixed = origins & (origins - 1);
    for (enum origin origin = ORIGIN_DEDUCED; mixed && origin <= ORIGIN_ENTRY; origin++)
        if (origins & 1U << origin)
            add_entry(arena, legend, origin_class(origin),
                      "<text class=\"value\" x=\"30\" y=\"42\">5</text>", origin_meanings[origin]);
}

static bool has_progress(const struct board *board)
{
    for (int variable = 0; (size_t)variable < board->model->variables.count; variable++)
        if (is_placed(board, variable) && !is_helper(board->model, variable))
            return !board->finished;
    return false;
}

struct legend board_legend(struct arena *arena, const struct board *board)
{
    const struct model *model = board->model;
    struct legend legend = {0};
    struct example example = find_example(board->picture);
    if (!example.kind)
        add_origins(arena, &legend, board);
    else if (board->start || has_progress(board))
        add_example(arena, &legend, board, example);

    unsigned emphases = emphases_used(board->variable_emphasis, model->variables.count) |
                        emphases_used(board->clue_emphasis, model->constraints.count);
    for (enum emphasis emphasis = EMPHASIS_LIT; emphasis <= EMPHASIS_WRONG; emphasis++) {
        bool has_digits = emphasis == EMPHASIS_DIFFERS;
        if (emphases & 1U << emphasis)
            add_entry(arena, &legend, emphasis_class(emphasis),
                      example.kind && has_digits ? NULL : emphasis_samples[emphasis],
                      emphasis_meanings[emphasis]);
    }
    return legend;
}

struct legend lesson_legend(struct arena *arena, const struct board *board,
                            const struct steps *steps)
{
    struct legend legend = board_legend(arena, board);
    bool supposes = false;
    bool guesses = false;
    bool points = false;
    for (size_t index = 0; index < steps->count; index++) {
        points |= steps->items[index].pattern.count > 0;
        supposes |= steps->items[index].assumes;
        guesses |= steps->items[index].technique == &guess_technique;
    }
    add_entry(arena, &legend, "lit", NULL, "used in this step");
    if (points)
        add_entry(arena, &legend, "lit pattern", NULL, emphasis_meanings[EMPHASIS_PATTERN]);
    add_entry(arena, &legend, "focus", NULL, "decided now");
    if (supposes || guesses) {
        const char *both = supposes ? "supposed or guessed" : "guessed";
        add_entry(arena, &legend, "assumed", NULL, guesses ? both : "supposed");
        add_entry(arena, &legend, "supposed", NULL, "rests on that");
    }
    if (supposes || ends_in_contradiction(steps)) {
        add_entry(arena, &legend, "failed", NULL, "cannot hold");
        add_entry(arena, &legend, "failed emptied", NULL, "nothing is left");
    }
    return legend;
}

struct legend trace_legend(struct arena *arena, const struct board *board)
{
    struct step supposition = {.assumes = true};
    return lesson_legend(arena, board, &(struct steps){&supposition, 1, 1});
}

struct legend change_legend(struct arena *arena)
{
    struct legend legend = {0};
    add_entry(arena, &legend, "lit", NULL, "lost the candidates that are struck out");
    add_entry(arena, &legend, "focus", NULL, "decided by this technique");
    return legend;
}
