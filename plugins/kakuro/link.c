/* The short form: a puzz.link URL, https://puzz.link/p?kakuro/WIDTH/HEIGHT/BODY.
 *
 * The size leaves out the top row and the left column. The body has the inner squares in reading
 * order: `k` to `z` for 1 to 16 white cells, `.` for a block, or two clues, down then across. After
 * them comes a clue for each column, and then each row, that begins with a white cell. */
#include <string.h>

#include "kakuro.h"

static const char sums[] = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
enum { LONGEST_STRETCH = 16 };

struct reader {
    pm_node *line;
    const char *text;
    size_t at;
    int rows, columns;
    struct square *squares;
};

static PM_NORETURN void refuse(const struct reader *reader, const char *wanted)
{
    const char *rest = reader->text + reader->at;
    if (!*rest)
        pm_fail(pm_slice(reader->line, reader->at - 1, 1),
                "the link ends here, where %s should follow; was all of it copied?", wanted);
    pm_fail(pm_slice(reader->line, reader->at, 1), "the link is damaged here: expected %s", wanted);
}

static int read_side(struct reader *reader, const char *wanted)
{
    size_t start = reader->at;
    int side = 0;
    for (; reader->text[reader->at] >= '0' && reader->text[reader->at] <= '9'; reader->at++)
        side = side < LARGEST_SIDE ? side * 10 + (reader->text[reader->at] - '0') : side;
    if (reader->at == start || reader->text[reader->at] != '/')
        refuse(reader, wanted);
    if (side < 1 || side >= LARGEST_SIDE)
        pm_fail(pm_slice(reader->line, start, reader->at - start),
                "a link's width and height are 1 to %d", LARGEST_SIDE - 1);
    reader->at++;
    return side + 1;
}

static uint8_t read_clue(struct reader *reader, const char *wanted)
{
    char letter = reader->text[reader->at];
    const char *found = letter ? strchr(sums, letter == '-' ? '0' : letter) : NULL;
    if (!found)
        refuse(reader, wanted);
    reader->at++;
    return (uint8_t)(found - sums);
}

static void read_inner(struct reader *reader)
{
    int whites = 0;
    for (int at = reader->columns; at < reader->rows * reader->columns; at++) {
        if (at % reader->columns == 0)
            continue;
        struct square *square = &reader->squares[at];
        char letter = reader->text[reader->at];
        if (!whites && letter >= 'k' && letter <= 'z') {
            whites = letter - 'k' + 1;
            reader->at++;
        }
        if (whites) {
            square->is_white = true;
            whites--;
        } else if (letter == '.') {
            reader->at++;
        } else {
            square->clues[DOWN] = read_clue(reader, "a cell");
            square->clues[ACROSS] = read_clue(reader, "an across clue");
        }
    }
}

static void read_edges(struct reader *reader)
{
    struct square *squares = reader->squares;
    for (int at = 1; at < reader->columns; at++)
        if (squares[at + reader->columns].is_white)
            squares[at].clues[DOWN] = read_clue(reader, "a down clue for the top row");
    for (int at = reader->columns; at < reader->rows * reader->columns; at += reader->columns)
        if (squares[at + 1].is_white)
            squares[at].clues[ACROSS] = read_clue(reader, "an across clue for the left column");
    reader->at += reader->text[reader->at] == '/';
    if (reader->text[reader->at])
        refuse(reader, "the end, as the grid is complete");
}

/* Returns where the size begins, or 0 if this is no link. */
static size_t find_size(pm_node *line, const char *text)
{
    const char *query = strchr(text, '?');
    if (!query || memchr(text, ' ', (size_t)(query - text)) || !strchr(query, '/'))
        return 0;
    size_t start = (size_t)(query + 1 - text);
    size_t length = strcspn(text + start, "/");
    if (strncmp(text + start, "kakuro/", 7) != 0 &&
        strncmp(text + start, "kakuro_edit/", 12) != 0 &&
        strncmp(text + start, "kakuro_play/", 12) != 0)
        pm_fail(pm_slice(line, start, length), "this links to `%.*s`, and not to a Kakuro",
                length < 20 ? (int)length : 20, text + start);
    if (strncmp(text + start + length, "/v:/", 4) == 0)
        pm_fail(pm_slice(line, start + length + 1, 2),
                "this link is marked as a variant, whose extra rules it does not hold; to solve it "
                "as a plain Kakuro, take out the v:/");
    return start + length + 1;
}

bool read_link(pm_puzzle *puzzle, pm_node *line, pm_node *definition)
{
    struct reader reader = {.line = line, .text = pm_text(line)};
    if (!(reader.at = find_size(line, reader.text)))
        return false;
    reader.columns = read_side(&reader, "the width and a slash");
    reader.rows = read_side(&reader, "the height and a slash");
    reader.squares = pm_alloc(puzzle, (size_t)reader.rows * reader.columns, sizeof(struct square));
    read_inner(&reader);
    read_edges(&reader);
    const char *grid = write_squares(puzzle, reader.squares, reader.rows, reader.columns);
    pm_put(definition, "grid", pm_make(line, "%s", grid));
    return true;
}

static char *write_inner(char *out, const struct kakuro *kakuro)
{
    int whites = 0;
    for (int at = kakuro->columns; at < kakuro->rows * kakuro->columns; at++) {
        const struct square *square = &kakuro->squares[at];
        if (at % kakuro->columns == 0)
            continue;
        if (square->digit)
            pm_fail(kakuro->nodes[at], "a link cannot hold digits; use --format yaml");
        if (square->is_white) {
            whites = whites % LONGEST_STRETCH + 1;
            out -= whites > 1;
            *out++ = (char)('k' + whites - 1);
            continue;
        }
        whites = 0;
        if (square->clues[DOWN] || square->clues[ACROSS]) {
            *out++ = sums[square->clues[DOWN]];
            *out++ = sums[square->clues[ACROSS]];
        } else {
            *out++ = '.';
        }
    }
    return out;
}

const char *write_link(pm_puzzle *puzzle, const void *data)
{
    const struct kakuro *kakuro = data;
    const struct square *squares = kakuro->squares;
    int count = kakuro->rows * kakuro->columns;
    char *body = pm_alloc(puzzle, (size_t)count, 2);
    char *out = write_inner(body, kakuro);
    for (int at = 1; at < kakuro->columns; at++)
        if (squares[at + kakuro->columns].is_white)
            *out++ = sums[squares[at].clues[DOWN]];
    for (int at = kakuro->columns; at < count; at += kakuro->columns)
        if (squares[at + 1].is_white)
            *out++ = sums[squares[at].clues[ACROSS]];
    return pm_format(puzzle, "https://puzz.link/p?kakuro/%d/%d/%s", kakuro->columns - 1,
                     kakuro->rows - 1, body);
}
