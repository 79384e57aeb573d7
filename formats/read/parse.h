/* YAML and JSON to a tree, through libyaml. */
#ifndef FORMATS_READ_PARSE_H
#define FORMATS_READ_PARSE_H

#include "formats/read/tree/tree.h"

enum { DEEPEST_NESTING = 32 };

/* The one value in `source` from an offset on. The text is UTF-8, with lines that end in \n. */
pm_node *read_yaml(pm_node *source, size_t offset);

/* Each wide or no-break space that became a plain one: where that is, and what was written. */
struct mend {
    size_t offset;
    struct span written;
};

struct mends {
    struct mend *items;
    size_t count, capacity;
};

/* Mends what libyaml would refuse though its meaning is plain, moving nothing to another column. */
struct mends mend_for_yaml(pm_node *source);

/* A copy of the same length in which right-aligned blocks are YAML; NULL if it has none. */
const char *with_indents_stated(struct arena *arena, struct span text);

/* Gives a scalar back the spaces that proved to be inside it. Takes the scalars in order. */
void restore_spaces(struct mends *mends, pm_node *scalar);

/* Refuses the source for one of libyaml's problems, in words that say what to do. `at` is where
 * libyaml gave up, and `context` is the start of what it was reading. */
_Noreturn void refuse_yaml(const pm_node *source, const char *problem, const char *at,
                           const char *context);

#endif
