/* The text of a grid. Each square is X, ., a digit, or a clue as down\across. */
#include <string.h>

#include "kakuro.h"

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* One side of a clue, which may be blank, or -1 for a question mark. Returns where it ends. */
static const char *read_sum(const char *text, int *sum)
{
    *sum = *text == '?' ? -1 : 0;
    if (*sum)
        return text + 1;
    for (; is_digit(*text); text++)
        *sum = *sum < ASKED ? *sum * 10 + (*text - '0') : *sum;
    return text;
}

static PM_NORETURN void refuse_square(pm_node *node, const char *text)
{
    if (strpbrk(text, "/|:") && strpbrk(text, "0123456789"))
        pm_fail(node, "a clue is written down\\across, with a backslash, and `%.20s` has none",
                text);
    if (strcmp(text, "-") == 0 || strcmp(text, ":") == 0)
        pm_fail(node,
                "`%s` is a block to some programs and an empty cell to others; write X for a "
                "block, . for an empty cell, and a clue as down\\across",
                text);
    if (!text[strspn(text, "0123456789")])
        pm_fail(node,
                "a cell holds one digit, 1 to 9; if %.9s is a clue, write %.9s\\ for down or "
                "\\%.9s for across",
                text, text, text);
    pm_fail(node,
            "`%.20s` is no Kakuro cell; write X for a block, . for an empty cell, a digit, or "
            "a clue such as 16\\7 (down\\across)",
            text);
}

static void read_square(struct kakuro *kakuro, struct square *square, pm_node *node)
{
    const char *text = pm_text(node);
    if (text[0] && !text[1]) {
        square->digit = text[0] >= '1' && text[0] <= '9' ? (uint8_t)(text[0] - '0') : 0;
        square->is_white = text[0] == '.' || square->digit;
        if (square->is_white || text[0] == 'X')
            return;
    }
    int sums[2];
    const char *middle = read_sum(text, &sums[DOWN]);
    if (*middle != '\\' || *read_sum(middle + 1, &sums[ACROSS]))
        refuse_square(node, text);
    for (int direction = ACROSS; direction <= DOWN; direction++) {
        if (sums[direction] >= ASKED)
            pm_fail(node, "`%.20s` is too large for a clue: nine cells make only 45", text);
        square->clues[direction] = sums[direction] < 0 ? ASKED : (uint16_t)sums[direction];
        kakuro->asks |= sums[direction] < 0;
    }
}

/* A, B, ... Z, AA, AB, ... */
static void name_columns(pm_puzzle *puzzle, struct kakuro *kakuro)
{
    kakuro->letters = pm_alloc(puzzle, (size_t)kakuro->columns, sizeof *kakuro->letters);
    for (int column = 0; column < kakuro->columns; column++) {
        char *name = kakuro->letters[column];
        if (column >= 26)
            *name++ = (char)('A' + column / 26 - 1);
        *name = (char)('A' + column % 26);
    }
}

struct kakuro *read_squares(pm_puzzle *puzzle, pm_node *grid)
{
    struct kakuro *kakuro = pm_alloc(puzzle, 1, sizeof *kakuro);
    kakuro->nodes = pm_grid(grid, PM_ZERO_IS_EMPTY, &kakuro->rows, &kakuro->columns);
    if (kakuro->rows > LARGEST_SIDE || kakuro->columns > LARGEST_SIDE)
        pm_fail(grid, "this grid has %d columns and %d rows; the most is %d of each",
                kakuro->columns, kakuro->rows, LARGEST_SIDE);
    size_t count = (size_t)kakuro->rows * (size_t)kakuro->columns;
    kakuro->squares = pm_alloc(puzzle, count, sizeof *kakuro->squares);
    for (size_t i = 0; i < count; i++) {
        struct square *square = &kakuro->squares[i];
        read_square(kakuro, square, kakuro->nodes[i]);
        kakuro->cell_count += square->is_white;
        kakuro->clue_count += (square->clues[ACROSS] != 0) + (square->clues[DOWN] != 0);
    }
    if (!kakuro->cell_count)
        pm_fail(grid, "this grid has no white cells; write . for each empty one");
    name_columns(puzzle, kakuro);
    return kakuro;
}

/* Other programs' files begin with the size, and no row of a Kakuro is one or two bare numbers. */
bool refuse_sized_grid(pm_puzzle *puzzle, pm_node *rows, pm_node *definition)
{
    (void)puzzle;
    (void)definition;
    const char *text = pm_text(rows);
    size_t length = strcspn(text, "\n");
    if (*text >= '1' && *text <= '9' && length <= strlen("99 x 99") &&
        strspn(text, "0123456789 x") == length)
        pm_fail(pm_slice(rows, 0, length),
                "this looks like the grid's size, in another program's format such as pzprv3, "
                "which is not read; give a puzz.link URL, or only rows of X, . and down\\across");
    return false;
}

static char *write_sum(char *out, int sum)
{
    if (sum >= 10)
        *out++ = (char)('0' + sum / 10);
    if (sum)
        *out++ = (char)('0' + sum % 10);
    return out;
}

/* The grid with its white cells empty. */
const char *write_squares(pm_puzzle *puzzle, const struct square *squares, int rows, int columns)
{
    char *text = pm_alloc(puzzle, (size_t)rows * (size_t)columns + 1, sizeof "45\\45");
    char *out = text;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++, squares++) {
            const uint16_t *clues = squares->clues;
            out = write_sum(out, clues[DOWN]);
            *out++ = squares->is_white ? '.' : clues[DOWN] || clues[ACROSS] ? '\\' : 'X';
            out = write_sum(out, clues[ACROSS]);
            *out++ = column + 1 < columns ? ' ' : '\n';
        }
    }
    return text;
}
