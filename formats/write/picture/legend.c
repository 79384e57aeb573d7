/* The key to a board: a sample of each sign that is on it. */
#include "formats/write/picture/picture.h"

static const char *const hand_meanings[] = {
    [HAND_DEDUCED] = "deduced", [HAND_GIVEN] = "given", [HAND_ENTRY] = "your entry"};

static const char *const emphasis_meanings[] = {
    [EMPHASIS_LIT] = "where to look",       [EMPHASIS_CONFLICT] = "in the conflict",
    [EMPHASIS_FOCUS] = "the cell at stake", [EMPHASIS_DIFFERS] = "differs in another solution",
    [EMPHASIS_SUSPECT] = "suspect",         [EMPHASIS_WRONG] = "mistake"};

static const char *const emphasis_samples[EMPHASIS_WRONG + 1] = {
    [EMPHASIS_DIFFERS] = ("<text class=\"value\" x=\"22\" y=\"35\">1</text>"
                          "<text class=\"other\" x=\"46\" y=\"52\">2</text>"),
    [EMPHASIS_SUSPECT] = "<circle cx=\"30\" cy=\"30\" r=\"16\"/>",
    [EMPHASIS_WRONG] = "<path class=\"strike\" d=\"M10 50l40-40\"/>"};

static void add_entry(struct arena *arena, struct legend *legend, const char *class,
                      const char *contents, const char *meaning)
{
    struct text sample = {.arena = arena};
    markup(&sample,
           "<g class='sample %s'><rect class='face' x='3' y='3' width='54' height='54' rx='4'/>",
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

struct legend board_legend(struct arena *arena, const struct board *board)
{
    const struct model *model = board->model;
    struct legend legend = {0};
    unsigned hands = 0;
    for (size_t index = 0; index < model->variables.count; index++)
        if (pm_is_single(board->marks[index]))
            hands |= 1U << hand_of(board, (int)index);
    bool mixed = hands & (hands - 1);
    for (enum hand hand = HAND_DEDUCED; mixed && hand <= HAND_ENTRY; hand++)
        if (hands & 1U << hand)
            add_entry(arena, &legend, hand_class(hand),
                      "<text class=\"value\" x=\"30\" y=\"42\">5</text>", hand_meanings[hand]);

    unsigned emphases = emphases_used(board->variable_emphasis, model->variables.count) |
                        emphases_used(board->clue_emphasis, model->constraints.count);
    for (enum emphasis emphasis = EMPHASIS_LIT; emphasis <= EMPHASIS_WRONG; emphasis++)
        if (emphases & 1U << emphasis)
            add_entry(arena, &legend, emphasis_class(emphasis), emphasis_samples[emphasis],
                      emphasis_meanings[emphasis]);
    return legend;
}
