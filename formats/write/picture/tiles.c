/* A game as rows of tiles. Each word of a state is a tile, and the words that a move takes away
 * merge into those that it brings. */
#include "formats/write/escape.h"
#include "formats/write/picture/picture.h"

enum { HEIGHT = 52, PITCH = 96, GAP = 10, CHARACTER = 14, EDGE = 2, MOST_TILES = 24 };

struct tile {
    const char *word;
    int x, width;
    bool used;               /* the next move names it */
    bool kept;               /* the next row has it too */
    const struct tile *from; /* the same tile in the row before, or NULL if it is new */
};

struct row {
    LIST(struct tile) tiles;
    int width;
};

static void add_tile(struct arena *arena, struct row *row, const char *word)
{
    int width = CHARACTER * display_width(word) + 20;
    struct tile tile = {.word = word,
                        .x = row->width + (row->tiles.count ? GAP : 0),
                        .width = width > HEIGHT ? width : HEIGHT};
    *PUSH(arena, row->tiles) = tile;
    row->width = tile.x + tile.width;
}

/* Words with digits in them are pieces. Any other state is a phrase, and stays whole. */
static struct row row_of(struct arena *arena, const char *state)
{
    struct row row = {0};
    for (const char *at = state; *(at += strspn(at, " ,"));) {
        size_t length = strcspn(at, " ,");
        if (strcspn(at, "0123456789") >= length || row.tiles.count == MOST_TILES) {
            row = (struct row){0};
            add_tile(arena, &row, state);
            break;
        }
        add_tile(arena, &row, arena_string(arena, at, length));
        at += length;
    }
    return row;
}

/* What an equation works on is gone, even if its result looks the same, as in 24 * 1 = 24. */
static void mark_operands(struct row *before, const char *move)
{
    const char *end = strchr(move, '=');
    for (const char *at = move; end && (at += strspn(at, " ()")) < end;) {
        size_t length = strcspn(at, " ()");
        for (size_t index = 0; index < before->tiles.count; index++) {
            struct tile *tile = &before->tiles.items[index];
            if (!tile->used && strncmp(tile->word, at, length) == 0 && !tile->word[length]) {
                tile->used = true;
                break;
            }
        }
        at += length;
    }
}

static void match_tiles(struct row *before, struct row *after)
{
    for (size_t index = 0; index < after->tiles.count; index++) {
        struct tile *tile = &after->tiles.items[index];
        for (size_t at = 0; at < before->tiles.count && !tile->from; at++) {
            struct tile *earlier = &before->tiles.items[at];
            if (!earlier->used && !earlier->kept && strcmp(earlier->word, tile->word) == 0) {
                earlier->kept = true;
                tile->from = earlier;
            }
        }
    }
}

static void centre(struct row *row, int width)
{
    for (size_t index = 0; index < row->tiles.count; index++)
        row->tiles.items[index].x += EDGE + (width - row->width) / 2;
}

/* From the foot of one tile to the head of another, whose row's top is at `y`. */
static void draw_link(struct text *out, const char *class, const struct tile *from,
                      const struct tile *to, int y)
{
    int drop = PITCH - HEIGHT;
    int shift = to->x + to->width / 2 - (from->x + from->width / 2);
    markup(out, "<path class='%s' d='M%d %dc0 %d %d %d %d %d'/>", class, from->x + from->width / 2,
           y - drop, drop * 2 / 3, shift, drop / 3, shift, drop);
}

static void draw_links(struct text *out, const struct row *before, const struct row *row, int y)
{
    for (size_t index = 0; index < row->tiles.count; index++)
        if (row->tiles.items[index].from)
            draw_link(out, "carry", row->tiles.items[index].from, &row->tiles.items[index], y);
    for (size_t index = 0; index < row->tiles.count; index++)
        for (size_t at = 0; !row->tiles.items[index].from && at < before->tiles.count; at++)
            if (!before->tiles.items[at].kept)
                draw_link(out, "merge", &before->tiles.items[at], &row->tiles.items[index], y);
}

static void draw_row(struct text *out, const struct row *row, bool first, int y)
{
    for (size_t index = 0; index < row->tiles.count; index++) {
        const struct tile *tile = &row->tiles.items[index];
        markup(out,
               "<g class='tile%s'><rect x='%d' y='%d' width='%d' height='%d' rx='9'/>"
               "<text x='%d' y='%d'>%s</text></g>",
               first || tile->from ? "" : " made", tile->x, y, tile->width, HEIGHT,
               tile->x + tile->width / 2, y + 34, tile->word);
    }
}

struct drawing draw_tiles(struct arena *arena, const struct play *play, size_t moves)
{
    struct row *rows = NEW(arena, struct row, moves + 1);
    int width = 0;
    int words = 0;
    for (size_t turn = 0; turn <= moves; turn++) {
        rows[turn] = row_of(arena, turn ? play->moves.items[turn - 1].state : play->shown->state);
        width = rows[turn].width > width ? rows[turn].width : width;
        if (turn && display_width(play->moves.items[turn - 1].text) > words)
            words = display_width(play->moves.items[turn - 1].text);
    }
    struct drawing drawing = {{.arena = arena},
                              2 * EDGE + width + (moves ? GAP + 12 * words : 0),
                              2 * EDGE + (int)moves * PITCH + HEIGHT,
                              false};
    for (size_t turn = 0; turn <= moves; turn++) {
        int y = EDGE + (int)turn * PITCH;
        centre(&rows[turn], width);
        markup(&drawing.body, "<g class='turn'>");
        if (turn) {
            mark_operands(&rows[turn - 1], play->moves.items[turn - 1].text);
            match_tiles(&rows[turn - 1], &rows[turn]);
            draw_links(&drawing.body, &rows[turn - 1], &rows[turn], y);
            markup(&drawing.body, "<text class='move' x='%d' y='%d'>%s</text>", EDGE + width + GAP,
                   y + 33, play->moves.items[turn - 1].text);
        }
        draw_row(&drawing.body, &rows[turn], turn == 0, y);
        markup(&drawing.body, "</g>\n");
    }
    return drawing;
}
