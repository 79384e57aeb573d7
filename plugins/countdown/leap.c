/* Rebuilds the expression that a list of leaps stands for. */
#include "leap.h"

#include <string.h>

#include "working.h"

struct reader {
    struct working working;
    struct tables *tables;
    const pm_move *leap;
    subset taken;
};

static const struct term *take_tile(struct reader *reader, subset tile)
{
    while (reader->taken & tile)
        tile <<= 1; /* the next one is equal to it */
    reader->taken |= tile;
    return &reader->working.terms[pm_min(tile)];
}

static const struct term *join(struct reader *reader, const struct term *x, enum joint joint,
                               const struct term *a)
{
    bool swap = joint == A_MINUS_X || joint == A_OVER_X;
    return working_join(&reader->working, swap ? a : x, operation_of(joint), swap ? x : a);
}

/* Tables keep no working, but the last move to any value can be looked up in the smaller ones. */
static const struct term *remake(struct reader *reader, subset tiles, uint64_t value)
{
    if (pm_is_single(tiles))
        return take_tile(reader, tiles);
    struct last_move move = find_last_move(reader->tables, NULL, tiles, value);
    const struct term *larger = remake(reader, move.split->rest, move.x);
    return join(reader, larger, move.joint, remake(reader, move.split->part, move.a));
}

/* After a peel come the leaps for the rest, and then, when listing, those for the part. */
static const struct term *read_term(struct reader *reader)
{
    while (*reader->leap == CHOICE)
        reader->leap++;
    pm_move leap = *reader->leap++;
    unsigned joint = leap & 0xff;
    subset tiles = leap >> 8 & 0xffff;
    uint64_t value = reader->tables->subsets[tiles].table->values[leap >> 24];
    if (joint == IS_NEEDED)
        return remake(reader, tiles, value);
    const struct term *x = read_term(reader);
    return join(reader, x, joint,
                reader->tables->game->listing ? read_term(reader) : remake(reader, tiles, value));
}

void translate_leaps(void *data, const pm_move *leaps, size_t count, pm_move *moves)
{
    (void)count; /* the leaps say for themselves where they end */
    const struct game *game = data;
    struct reader reader = {.tables = game->tables, .leap = leaps};
    working_play(&reader.working, game, NULL, 0);
    read_term(&reader);
    memcpy(moves, reader.working.moves, reader.working.move_count * sizeof *moves);
}
