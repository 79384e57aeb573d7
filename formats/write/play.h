/* The part of a result that only move puzzles have. */
#ifndef FORMATS_WRITE_PLAY_H
#define FORMATS_WRITE_PLAY_H

#include <pencilmark/plugin.h>

#include "core/base/arena.h"

struct played_move {
    const char *text;              /* "50 * 8 = 400" */
    const char *state;             /* after it, in words, if the format shows it */
    const void *bytes;             /* that state as its plugin holds it */
    const struct picture *picture; /* of that state, if the plugin draws and the format shows it */
};

/* Something to say of a solution besides its moves: its "value", "distance" or "expression". */
struct fact {
    const char *key;
    const char *text;
    bool is_number; /* `text` is a whole number in decimal */
};

/* Numbers of the definition, as the plugin read them. */
struct echo {
    const char *key;
    const int64_t *numbers;
    size_t count;
};

enum { UNREACHABLE = 255 };

/* The fewest moves to each goal of a numbered range. */
struct survey {
    int64_t first;
    size_t count;
    const uint8_t *moves; /* or UNREACHABLE */
};

struct play {
    /* Set in every mode. */
    const char *start; /* the first state in words */
    const char *goal;  /* "Make 923", if the plugin has words for it */
    const struct echo *echoes;
    size_t echo_count;
    bool aimed;
    uint64_t target;
    size_t range;
    struct played_move *shown; /* with no text: the start, or the position after the answer */

    bool found; /* `moves` is a solution, or the nearest; for --hint, its first move */
    LIST(struct played_move) moves;
    LIST(struct fact) facts;
    bool has_position; /* --check and --hint give the moves that can be made in `shown` */
    LIST(const char *) legal_moves;
    size_t fewest; /* of --grade and --generate */
    double score;
    const struct survey *survey;
};

#endif
