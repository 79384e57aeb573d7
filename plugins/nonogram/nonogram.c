/* Nonogram: fill cells so that each row and column has blocks of the lengths that its clue gives,
 * in that order, with a blank or more between them. */
#include <pencilmark/plugin.h>
#include <string.h>

enum { LONGEST_SIDE = 500 };

extern const pm_generator nonogram_generator;

struct clue {
    int *lengths;
    size_t count;
    int filled; /* the sum of the lengths */
    const pm_constraint *constraint;
};

struct nonogram {
    pm_board *board;
    struct clue *clues; /* the rows', and then the columns' */
    int across, down;   /* how many cells the rows fill, and the columns */
};

/* A list of clues, or a text that has one on each line, or else marks between them: `2 1, 3`. */
static pm_node **split_clues(pm_puzzle *puzzle, pm_node *node, size_t *count)
{
    const char *text = pm_is_list(node) || pm_is_map(node) ? "" : pm_text(node);
    if (pm_is_folded(node))
        pm_fail(node, "these lines have run together; for a clue on each line, put | after the "
                      "colon, or a dash before each");
    const char *mark = "\n/;,";
    while (*mark && !strchr(text, *mark))
        mark++;
    if (!*mark)
        return pm_list(node, 1, LONGEST_SIDE, count);
    pm_node **clues = pm_alloc(puzzle, LONGEST_SIDE, sizeof(pm_node *));
    *count = 0;
    for (size_t at = 0, length; text[at]; at += length + (text[at + length] != '\0')) {
        if (*count == LONGEST_SIDE)
            pm_fail(node, "there can be at most %d rows and columns", LONGEST_SIDE);
        length = strcspn(text + at, (char[]){*mark, '\0'});
        clues[(*count)++] = pm_slice(node, at, length);
    }
    return clues;
}

/* `[2, 1]` or `2 1`; `[]` or `0` for an empty line. */
static struct clue read_clue(pm_puzzle *puzzle, pm_node *node, const pm_group *line)
{
    size_t count;
    pm_node **items = pm_list(node, 0, LONGEST_SIDE, &count);
    struct clue clue = {.lengths = pm_alloc(puzzle, count + 1, sizeof *clue.lengths)};
    for (size_t i = 0; i < count; i++) {
        int length = clue.lengths[i] = (int)pm_int(items[i], 0, LONGEST_SIDE);
        if (!length && count > 1)
            pm_fail(items[i], "0 means that %s is empty, so it must stand alone", line->name);
        clue.count += length > 0;
        clue.filled += length;
    }
    if (clue.filled + clue.count > line->count + 1)
        pm_refuse_clue(puzzle, node,
                       "these blocks need %zu cells with the gaps between them, but %s has %zu",
                       clue.filled + clue.count - 1, line->name, line->count);
    return clue;
}

/* The rows and the columns count the same cells. Search would be slow to find that they do not. */
static bool totals_agree(const pm_constraint *totals, const int *values)
{
    (void)values;
    const struct nonogram *nonogram = totals->data;
    return nonogram->across == nonogram->down;
}

static bool check_totals(pm_context *context, const pm_constraint *totals)
{
    const struct nonogram *nonogram = totals->data;
    if (nonogram->across != nonogram->down)
        pm_say(context, "the clues of the rows total %d, but those of the columns total %d",
               nonogram->across, nonogram->down);
    return nonogram->across == nonogram->down;
}

static const pm_rule totals = {.size = sizeof totals,
                               .name = "totals",
                               .implied = true,
                               .holds = totals_agree,
                               .precheck = check_totals};

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    size_t rows, columns;
    pm_node **across = split_clues(puzzle, pm_get(definition, "rows"), &rows);
    pm_node **down = split_clues(puzzle, pm_get(definition, "columns"), &columns);
    struct nonogram *nonogram = pm_alloc(puzzle, 1, sizeof *nonogram);
    nonogram->board = pm_add_shading(puzzle, (int)rows, (int)columns, "blank", "filled");
    nonogram->clues = pm_alloc(puzzle, rows + columns, sizeof *nonogram->clues);

    const pm_group *lines = pm_lines(puzzle, nonogram->board);
    for (size_t i = 0; i < rows + columns; i++) {
        struct clue *clue = &nonogram->clues[i];
        *clue = read_clue(puzzle, i < rows ? across[i] : down[i - rows], &lines[i]);
        pm_constraint *blocks =
            pm_add_blocks(puzzle, lines[i].variables, lines[i].count, clue->lengths, clue->count);
        pm_name(blocks, PM_CLUE, "%s", lines[i].name);
        clue->constraint = blocks;
        *(i < rows ? &nonogram->across : &nonogram->down) += clue->filled;
    }
    pm_add_constraint(puzzle, &totals, nonogram->board->variables, 1, 0, nonogram);
    return nonogram;
}

/* The clues go to the left and above, and an empty line shows a 0. */
static void draw(pm_puzzle *puzzle, const void *data)
{
    const struct nonogram *nonogram = data;
    int rows = nonogram->board->rows;
    pm_draw_board(puzzle, nonogram->board);
    for (int i = 0; i < rows + nonogram->board->columns; i++) {
        const struct clue *clue = &nonogram->clues[i];
        for (size_t j = 0; j < clue->count || j == 0; j++)
            pm_draw_margin(puzzle, i < rows ? PM_LEFT : PM_TOP, i < rows ? i : i - rows,
                           clue->constraint, "%d", clue->lengths[j]);
    }
}

PM_PLUGIN(.name = "nonogram",
          .summary = "Fill cells to make the blocks that each line's clue gives",
          .rules = "Fill cells so that each row and column has blocks of the lengths that its clue "
                   "gives, in that order, with at least one blank between two blocks.",
          .keys = "rows: a clue for each row, from the top, such as [2, 1] or 2 1; 0 if empty\n"
                  "columns|cols: the same for each column, from the left\n",
          .example = "rows: [[1, 1], [3], [1]]\ncolumns: [[2], [2], [2]]\n", .build = build,
          .draw = draw, .generator = &nonogram_generator);
