/* One small puzzle for each way of drawing. They look like the puzzles that they are named after,
 * but have only enough of the rules to give steps. `slip` is added to the first clue. */
#include <pencilmark/plugin.h>
#include <string.h>

enum { MOST = 10, MOST_CELLS = 400 };

struct puzzle {
    const struct kind *kind;
    int side, slip;
    pm_constraint *clues[MOST_CELLS];
};

static void add_cells(pm_puzzle *puzzle, int side, int min, int max)
{
    for (int cell = 0; cell < side * side; cell++)
        pm_add_variable(puzzle, min, max, "r%dc%d", cell / side + 1, cell % side + 1);
}

/* Lines are numbered rows first, and then columns. */
static const int *cells_of(pm_puzzle *puzzle, int side, int line)
{
    int *cells = pm_alloc(puzzle, (size_t)side, sizeof *cells);
    for (int at = 0; at < side; at++)
        cells[at] = line < side ? line * side + at : at * side + line - side;
    return cells;
}

static pm_constraint *name_line(pm_constraint *constraint, pm_role role, int side, int line)
{
    pm_name(constraint, role, "%s %d", line < side ? "row" : "column", line % side + 1);
    return constraint;
}

static void add_latin_square(pm_puzzle *puzzle, int side)
{
    add_cells(puzzle, side, 1, side);
    for (int line = 0; line < 2 * side; line++)
        name_line(pm_add_different(puzzle, cells_of(puzzle, side, line), (size_t)side), PM_LAW,
                  side, line);
}

/* ---- Nonogram ---- */

static const char cup[] = "..#..#...."
                          "..#..#...."
                          ".........."
                          "########.."
                          "##########"
                          "#.######.#"
                          "#.########"
                          "########.."
                          ".######..."
                          "##########";

/* The lengths of the blocks in a line, as the digits of a number in base 16. */
static int64_t blocks_in(unsigned filled)
{
    int64_t blocks = 0;
    for (int at = 0; at < MOST; at++)
        if (filled >> at & 1)
            blocks = (at && filled >> (at - 1) & 1 ? blocks : 16 * blocks) + 1;
    return blocks;
}

static int64_t blocks_of(pm_puzzle *puzzle, const struct puzzle *own, int line)
{
    const int *cells = cells_of(puzzle, MOST, line);
    unsigned filled = 0;
    for (int at = 0; at < MOST; at++)
        filled |= (unsigned)(cup[cells[at]] == '#') << at;
    return blocks_in(filled) + (line ? 0 : own->slip);
}

static void build_nonogram(pm_puzzle *puzzle, struct puzzle *own)
{
    add_cells(puzzle, MOST, 0, 1);
    pm_name_values(puzzle, 0, MOST * MOST, (const char *const[]){"blank", "filled", NULL});
    for (int line = 0; line < 2 * MOST; line++) {
        int *tuples = pm_alloc(puzzle, MOST << MOST, sizeof *tuples);
        int64_t blocks = blocks_of(puzzle, own, line);
        size_t count = 0;
        for (unsigned filled = 0; filled < 1 << MOST; filled++)
            for (int at = 0; at < MOST && blocks_in(filled) == blocks; at++)
                tuples[count++] = filled >> at & 1;
        own->clues[line] = name_line(
            pm_add_table(puzzle, cells_of(puzzle, MOST, line), MOST, tuples, count / MOST), PM_CLUE,
            MOST, line);
    }
}

static void draw_nonogram(pm_puzzle *puzzle, const struct puzzle *own)
{
    for (int cell = 0; cell < MOST * MOST; cell++)
        pm_draw_cell(puzzle, cell / MOST, cell % MOST,
                     &(pm_cell){.size = sizeof(pm_cell),
                                .kind = PM_SHADING,
                                .variable = cell,
                                .value = 1,
                                .region = cell / MOST / 5 * MOST + cell % MOST / 5});
    for (int line = 0; line < 2 * MOST; line++)
        for (int shift = 16; shift >= 0; shift -= 4)
            if (blocks_of(puzzle, own, line) >> shift || !shift)
                pm_draw_margin(puzzle, line < MOST ? PM_LEFT : PM_TOP, line % MOST,
                               own->clues[line], "%d",
                               (int)(blocks_of(puzzle, own, line) >> shift & 15));
}

/* ---- Slitherlink and Masyu: a loop on a square of points ---- */

/* The variable from a point to the next on its right, or below it. */
static int segment(int points, int row, int column, bool down)
{
    return down ? points * (points - 1) + row * points + column : row * (points - 1) + column;
}

/* Those that meet at a point, by pm_side. Returns how many there are. */
static size_t segments_at(int points, int row, int column, int *segments)
{
    size_t count = 0;
    if (row > 0)
        segments[count++] = segment(points, row - 1, column, true);
    if (column < points - 1)
        segments[count++] = segment(points, row, column, false);
    if (row < points - 1)
        segments[count++] = segment(points, row, column, true);
    if (column > 0)
        segments[count++] = segment(points, row, column - 1, false);
    return count;
}

static bool passes_or_not(const pm_constraint *constraint, const int *values)
{
    int lines = 0;
    for (size_t at = 0; at < constraint->count; at++)
        lines += values[at];
    return lines == 0 || lines == 2;
}

static void add_segments(pm_puzzle *puzzle, int points)
{
    static const pm_rule junction = {
        .size = sizeof junction, .name = "junction", .holds = passes_or_not};
    for (int at = 0; at < points * (points - 1); at++)
        pm_add_variable(puzzle, 0, 1, "across%d-%d", at / (points - 1) + 1, at % (points - 1) + 1);
    for (int at = 0; at < points * (points - 1); at++)
        pm_add_variable(puzzle, 0, 1, "down%d-%d", at / points + 1, at % points + 1);
    for (int at = 0; at < points * points; at++) {
        int segments[4];
        size_t count = segments_at(points, at / points, at % points, segments);
        pm_name(pm_add_constraint(puzzle, &junction, segments, count, 0, NULL), PM_LABEL,
                "point %d-%d", at / points + 1, at % points + 1);
    }
}

static const char fences[] = "3.21"
                             "2.13"
                             ".12."
                             "32.0";

static int side_of_cell(int cell, pm_side side)
{
    return segment(5, cell / 4 + (side == PM_BOTTOM), cell % 4 + (side == PM_RIGHT),
                   side == PM_LEFT || side == PM_RIGHT);
}

static void build_slitherlink(pm_puzzle *puzzle, struct puzzle *own)
{
    add_segments(puzzle, 5);
    for (int cell = 0; cell < 16; cell++) {
        if (fences[cell] == '.')
            continue;
        int sides[4];
        for (pm_side side = PM_TOP; side <= PM_LEFT; side++)
            sides[side] = side_of_cell(cell, side);
        own->clues[cell] = pm_add_linear(puzzle, sides, 4, NULL, PM_EQUAL,
                                         fences[cell] - '0' + (cell ? 0 : own->slip));
        pm_name(own->clues[cell], PM_CLUE, "r%dc%d", cell / 4 + 1, cell % 4 + 1);
    }
}

static void draw_slitherlink(pm_puzzle *puzzle, const struct puzzle *own)
{
    for (int cell = 0; cell < 16; cell++) {
        const pm_constraint *clue = own->clues[cell];
        if (clue)
            pm_draw_cell(puzzle, cell / 4, cell % 4,
                         &(pm_cell){.size = sizeof(pm_cell),
                                    .clue = clue,
                                    .text = pm_format(puzzle, "%d", (int)clue->number)});
        for (pm_side side = PM_TOP; side <= PM_LEFT; side++)
            pm_draw_edge(puzzle, cell / 4, cell % 4, side, side_of_cell(cell, side), 1);
    }
}

static const char pearls[] = "#o.o#"
                             "o...."
                             "..#.o"
                             "o.o.."
                             "#o.o#";

static void build_masyu(pm_puzzle *puzzle, struct puzzle *own)
{
    add_segments(puzzle, 5);
    for (int cell = 0; cell < 25; cell++) {
        if (pearls[cell] == '.')
            continue;
        int links[4];
        size_t count = segments_at(5, cell / 5, cell % 5, links);
        own->clues[cell] =
            pm_add_linear(puzzle, links, count, NULL, PM_EQUAL, 2 + (cell ? 0 : own->slip));
        pm_name(own->clues[cell], PM_CLUE, "r%dc%d", cell / 5 + 1, cell % 5 + 1);
    }
}

static void draw_masyu(pm_puzzle *puzzle, const struct puzzle *own)
{
    for (int cell = 0; cell < 25; cell++) {
        int row = cell / 5;
        int column = cell % 5;
        if (own->clues[cell])
            pm_draw_cell(
                puzzle, row, column,
                &(pm_cell){.size = sizeof(pm_cell),
                           .clue = own->clues[cell],
                           .circle = pearls[cell] == '#' ? PM_BLACK_CIRCLE : PM_WHITE_CIRCLE});
        if (column < 4)
            pm_draw_link(puzzle, row, column, PM_RIGHT, segment(5, row, column, false), 1);
        if (row < 4)
            pm_draw_link(puzzle, row, column, PM_BOTTOM, segment(5, row, column, true), 1);
    }
}

/* ---- Hitori ---- */

static const char numbers[] = "1112"
                              "2341"
                              "3234"
                              "4133";

static void build_hitori(pm_puzzle *puzzle, struct puzzle *own)
{
    (void)own;
    add_cells(puzzle, 4, 0, 1);
    for (int one = 0; one < 16; one++) {
        for (int other = one + 1; other < 16; other++) {
            const int pair[] = {one, other};
            bool in_row = one / 4 == other / 4;
            if (numbers[one] == numbers[other] && (in_row || one % 4 == other % 4))
                pm_add_linear(puzzle, pair, 2, NULL, PM_AT_LEAST, 1);
            if (other == one + 4 || (in_row && other == one + 1))
                pm_add_linear(puzzle, pair, 2, NULL, PM_AT_MOST, 1);
        }
    }
}

static void draw_hitori(pm_puzzle *puzzle, const struct puzzle *own)
{
    (void)own;
    for (int cell = 0; cell < 16; cell++)
        pm_draw_cell(puzzle, cell / 4, cell % 4,
                     &(pm_cell){.size = sizeof(pm_cell),
                                .kind = PM_SHADING,
                                .variable = cell,
                                .value = 1,
                                .text = pm_format(puzzle, "%c", numbers[cell])});
}

/* ---- KenKen ---- */

static const char cages[] = "aabb"
                            "cadd"
                            "ceef"
                            "ggef";
static const int products[] = {8, 12, 6, 3, 8, 2, 12};

static bool multiplies(const pm_constraint *constraint, const int *values)
{
    int64_t product = 1;
    for (size_t at = 0; at < constraint->count; at++)
        product *= values[at];
    return product == constraint->number;
}

static void build_kenken(pm_puzzle *puzzle, struct puzzle *own)
{
    static const pm_rule product = {.size = sizeof product, .name = "product", .holds = multiplies};
    add_latin_square(puzzle, 4);
    for (int cage = 0; cage < 7; cage++) {
        int cells[4] = {0};
        size_t count = 0;
        for (int cell = 0; cell < 16; cell++)
            if (cages[cell] == 'a' + cage)
                cells[count++] = cell;
        own->clues[cells[0]] = pm_add_constraint(puzzle, &product, cells, count,
                                                 products[cage] + (cage ? 0 : own->slip), NULL);
        pm_name(own->clues[cells[0]], PM_CLUE, "cage %c", 'a' + cage);
    }
}

static void draw_kenken(pm_puzzle *puzzle, const struct puzzle *own)
{
    for (int cell = 0; cell < 16; cell++) {
        const pm_constraint *clue = own->clues[cell];
        pm_draw_cell(puzzle, cell / 4, cell % 4,
                     &(pm_cell){.size = sizeof(pm_cell),
                                .kind = PM_VARIABLE,
                                .variable = cell,
                                .region = cages[cell],
                                .clue = clue,
                                .text = clue ? pm_format(puzzle, "%d×", (int)clue->number) : NULL});
    }
}

/* ---- Hidato: the numbers count along the rows, and the last cell is a hole ---- */

static void build_hidato(pm_puzzle *puzzle, struct puzzle *own)
{
    int count = own->side * own->side - 1;
    for (int cell = 0; cell < count; cell++)
        pm_add_variable(puzzle, 1, count, "r%dc%d", cell / own->side + 1, cell % own->side + 1);
    for (int cell = 1; cell < count; cell++)
        pm_add_linear(puzzle, (const int[]){cell, cell - 1}, 2, (const int64_t[]){1, -1},
                      PM_AT_LEAST, 1);
    pm_place(puzzle, count / 2, count / 2 + 1 + own->slip, PM_GIVEN);
}

static void draw_hidato(pm_puzzle *puzzle, const struct puzzle *own)
{
    int cells = own->side * own->side;
    for (int cell = 0; cell < cells; cell++)
        pm_draw_cell(puzzle, cell / own->side, cell % own->side,
                     &(pm_cell){.size = sizeof(pm_cell),
                                .kind = cell < cells - 1 ? PM_VARIABLE : PM_BLOCK,
                                .variable = cell});
}

/* ---- Skyscrapers ---- */

static const char views[4][5] = {"4.21", "1.22", "12.2", "432."}; /* by pm_side */

static bool shows_so_many(const pm_constraint *constraint, const int *values)
{
    int seen = 0;
    for (int at = 0, tallest = 0; at < 4; at++) {
        seen += values[at] > tallest;
        tallest = values[at] > tallest ? values[at] : tallest;
    }
    return seen == constraint->number;
}

static void build_skyscrapers(pm_puzzle *puzzle, struct puzzle *own)
{
    static const pm_rule view = {.size = sizeof view, .name = "view", .holds = shows_so_many};
    static const char *const sides[] = {"top", "right", "bottom", "left"};
    add_latin_square(puzzle, 4);
    for (int at = 0; at < 16; at++) {
        int side = at / 4;
        if (views[side][at % 4] == '.')
            continue;
        const int *line = cells_of(puzzle, 4, at % 4 + (side % 2 ? 0 : 4));
        const int back[] = {line[3], line[2], line[1], line[0]};
        own->clues[at] =
            pm_add_constraint(puzzle, &view, side == PM_TOP || side == PM_LEFT ? line : back, 4,
                              views[side][at % 4] - '0' + (at ? 0 : own->slip), NULL);
        pm_name(own->clues[at], PM_CLUE, "%s %d", sides[side], at % 4 + 1);
    }
}

static void draw_skyscrapers(pm_puzzle *puzzle, const struct puzzle *own)
{
    for (int at = 0; at < 16; at++) {
        pm_draw_cell(puzzle, at / 4, at % 4,
                     &(pm_cell){.size = sizeof(pm_cell), .kind = PM_VARIABLE, .variable = at});
        if (own->clues[at])
            pm_draw_margin(puzzle, (pm_side)(at / 4), at % 4, own->clues[at], "%d",
                           (int)own->clues[at]->number);
    }
}

static const struct kind {
    const char *name;
    int side;
    void (*build)(pm_puzzle *puzzle, struct puzzle *own);
    void (*draw)(pm_puzzle *puzzle, const struct puzzle *own);
} kinds[] = {
    {"nonogram", MOST, build_nonogram, draw_nonogram},
    {"slitherlink", 4, build_slitherlink, draw_slitherlink},
    {"masyu", 5, build_masyu, draw_masyu},
    {"hitori", 4, build_hitori, draw_hitori},
    {"kenken", 4, build_kenken, draw_kenken},
    {"hidato", 6, build_hidato, draw_hidato},
    {"skyscrapers", 4, build_skyscrapers, draw_skyscrapers},
};

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct puzzle *own = pm_alloc(puzzle, 1, sizeof *own);
    for (size_t index = 0; index < sizeof kinds / sizeof *kinds; index++)
        if (strcmp(kinds[index].name, pm_text(pm_get(definition, "kind"))) == 0)
            own->kind = &kinds[index];
    if (!own->kind)
        pm_fail(pm_get(definition, "kind"), "there is no such kind");
    own->side = own->kind->side;
    if (own->kind->build == build_hidato && pm_has(definition, "side"))
        own->side = (int)pm_int(pm_get(definition, "side"), 2, 20);
    own->slip = pm_has(definition, "slip") ? (int)pm_int(pm_get(definition, "slip"), -9, 9) : 0;
    own->kind->build(puzzle, own);
    return own;
}

static void draw(pm_puzzle *puzzle, const void *data)
{
    const struct puzzle *own = data;
    pm_draw_grid(puzzle, own->side, own->side, "r1", "c1");
    own->kind->draw(puzzle, own);
}

PM_PLUGIN(.name = "gallery",
          .keys = "kind: which puzzle\nside: of a Hidato\nslip: what to add to its first clue\n",
          .build = build, .draw = draw);
