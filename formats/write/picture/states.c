/* The states of a move puzzle whose plugin draws them: a board for each, under its move. */
#include "formats/write/escape.h"
#include "formats/write/picture/picture.h"

enum { CAPTION = 36, CHARACTER = 12, GAP = 30, WIDEST_STRIP = 1500 };

static const struct played_move *turn_of(const struct play *play, size_t turn)
{
    return turn ? &play->moves.items[turn - 1] : play->shown;
}

static const char *caption_of(struct arena *arena, const struct play *play, size_t turn)
{
    return turn ? arena_format(arena, "%zu. %s", turn, turn_of(play, turn)->text) : "Start";
}

/* Each has paper of its own, so that in a pile it hides those before it. */
static struct drawing draw_boards(struct arena *arena, const struct play *play, size_t turns,
                                  bool piled)
{
    struct drawing *boards = NEW(arena, struct drawing, turns), all = {.body = {.arena = arena}};
    int width = 0, height = 0;
    for (size_t turn = 0; turn < turns; turn++) {
        struct board board = board_of_state(turn_of(play, turn));
        boards[turn] = draw_board(arena, &board);
        int words = CHARACTER * display_width(caption_of(arena, play, turn));
        width = boards[turn].width > width ? boards[turn].width : width;
        width = words > width ? words : width;
        height = CAPTION + boards[turn].height > height ? CAPTION + boards[turn].height : height;
    }
    size_t across = width < WIDEST_STRIP ? (size_t)((WIDEST_STRIP + GAP) / (width + GAP)) : 1;
    for (size_t turn = 0; turn < turns; turn++) {
        int x = piled ? 0 : (int)(turn % across) * (width + GAP);
        int y = piled ? 0 : (int)(turn / across) * (height + GAP);
        markup(&all.body,
               "<g class='turn' transform='translate(%d %d)'><rect class='paper' width='%d' "
               "height='%d'/><text class='move' x='3' y='24'>%s</text>"
               "<g transform='translate(0 %d)'>\n",
               x, y, width, height, caption_of(arena, play, turn), CAPTION);
        append_bytes(&all.body, boards[turn].body.bytes, boards[turn].body.length);
        markup(&all.body, "</g></g>\n");
        all.width = x + width > all.width ? x + width : all.width;
        all.height = y + height;
    }
    return all;
}

struct drawing draw_play(struct arena *arena, const struct play *play, enum turns turns)
{
    size_t moves = turns == TURNS_NONE ? 0 : play->moves.count;
    if (!turn_of(play, moves)->picture)
        return draw_tiles(arena, play, moves);
    if (moves)
        return draw_boards(arena, play, moves + 1, turns == TURNS_PILED);
    struct board board = board_of_state(play->shown);
    return draw_board(arena, &board);
}
