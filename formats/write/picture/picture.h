/* Pictures in SVG: whole documents, and the drawings that HTML shares with them. */
#ifndef FORMATS_WRITE_PICTURE_PICTURE_H
#define FORMATS_WRITE_PICTURE_PICTURE_H

#include "formats/write/board.h"
#include "formats/write/markup.h"

/* The side of a cell. It is large enough that every coordinate can be a whole number. */
enum { CELL = 60 };

/* SVG elements, with their top left corner at 0, 0. picture.css gives them their looks. */
struct drawing {
    struct text body;
    int width, height;
    bool fine; /* it has small print, so it must not be shrunk as far */
};

/* The grid; or if there is none, the constraint network; or if that is too large, a list. */
struct drawing draw_board(struct arena *arena, const struct board *board);

/* A move puzzle's start, and the state after each move: the plugin's boards, or else rows of tiles.
 * Each is a `turn`. A lesson has boards in a pile, and hides those that are yet to come. */
enum turns { TURNS_NONE, TURNS_SPREAD, TURNS_PILED };
struct drawing draw_play(struct arena *arena, const struct play *play, enum turns turns);
struct drawing draw_tiles(struct arena *arena, const struct play *play, size_t moves);

/* A heat map is a series of square panels, all of one size, for the page to arrange. */
extern const char heat_map_key[]; /* how to read one */
size_t count_panels(const struct survey *survey);
struct drawing draw_panel(struct arena *arena, const struct survey *survey, size_t panel);

/* What a picture's signs mean. Each sample is the size of a cell. */
struct legend_entry {
    const char *sample; /* SVG elements */
    const char *meaning;
};

struct legend {
    LIST(struct legend_entry) entries;
};

struct legend board_legend(struct arena *arena, const struct board *board);
struct legend lesson_legend(struct arena *arena, const struct board *board,
                            const struct steps *steps);
struct legend trace_legend(struct arena *arena, const struct board *board);
struct legend change_legend(struct arena *arena);
struct legend network_legend(struct arena *arena,
                             const struct subject *subject); /* its relations */
struct legend survey_legend(struct arena *arena, const struct survey *survey);

/* The CSS classes for how a value came, and for why it stands out. */
const char *origin_class(enum origin origin);
const char *emphasis_class(enum emphasis emphasis);

void svg_document(struct text *out, const struct result *result);

extern const char embedded_picture_css[];

#endif
