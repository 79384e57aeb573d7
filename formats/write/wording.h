/* What there is to say about a result, in words that text, HTML and SVG share. The words are not
 * yet escaped. */
#ifndef FORMATS_WRITE_WORDING_H
#define FORMATS_WRITE_WORDING_H

#include "core/base/text.h"
#include "formats/write/result.h"
#include "formats/write/typography.h"

static inline bool is_move_puzzle(const struct result *result)
{
    return result->subject && !result->subject->model;
}

/* What to call a variable. */
static inline const char *cell_noun(const struct result *result)
{
    return result->subject->picture ? "cell" : "variable";
}

/* Other modes may find the solution on their way, but showing it would spoil the puzzle. */
static inline bool reveals_solution(const struct result *result)
{
    return result->mode == MODE_SOLVE || result->mode == MODE_FIRST || result->mode == MODE_TRACE ||
           result->mode == MODE_EXPLAIN;
}

static inline bool shows_moves(const struct result *result)
{
    return result->play.found && (reveals_solution(result) || result->mode == MODE_HINT);
}

/* A new puzzle's facts would give its answer away. */
static inline bool shows_facts(const struct result *result)
{
    return result->mode != MODE_GENERATE;
}

/* Where a row of `size` targets starts, in the charts of a range. */
static inline int64_t round_down(int64_t target, int64_t size)
{
    return target - (target % size + size) % size;
}

/* A repair that gives several solutions is less likely than one that gives just one. Those come
 * first. */
static inline bool is_likely(const struct diagnosis *diagnosis, size_t suspect)
{
    return diagnosis->suspects.items[suspect].unique || !diagnosis->suspects.items[0].unique;
}

size_t count_reachable(const struct survey *survey);

/* The answer in a sentence, or NULL if the mode only shows the puzzle. */
enum tone { TONE_PLAIN, TONE_GOOD, TONE_DOUBTFUL, TONE_BAD };
const char *headline(struct arena *arena, const struct result *result);
enum tone headline_tone(const struct result *result);

/* What the engine had to say, or else which cells to look at. NULL if there is nothing to add. */
const char *remark(struct arena *arena, const struct result *result);

/* The puzzle's name. One that has none goes by its place in a batch, or if `alone`, by its kind. */
const char *title_words(struct arena *arena, const struct result *result, bool alone);

const char *goal_words(struct arena *arena, const struct result *result); /* NULL for none */
const char *grade_words(struct arena *arena, const struct result *result);
const char *origin_words(struct arena *arena, const struct result *result); /* if generated */
const char *conflict_words(struct arena *arena, const struct diagnosis *diagnosis);
const char *no_suspect_words(const struct diagnosis *diagnosis); /* NULL unless that is known */
const char *varying_words(struct arena *arena, const struct result *result); /* if ambiguous */
const char *missing_words(struct arena *arena, const struct survey *survey); /* NULL for none */
const char *fact_label(struct arena *arena, const struct fact *fact);
const char *consistency_name(enum consistency consistency);
const char *finding_words(struct arena *arena, const struct finding *finding);
const char *statistics_words(struct arena *arena, const struct statistics *statistics);

#endif
