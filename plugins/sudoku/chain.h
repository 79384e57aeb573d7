/* What the search for chains hands to their wording. */
#ifndef PLUGINS_SUDOKU_CHAIN_H
#define PLUGINS_SUDOKU_CHAIN_H

#include "patterns.h"

enum { MOST_LINKS = 5 };

struct candidate {
    int cell, digit;
};

/* A strong link: if `off` is false, `on` is true. */
struct link {
    struct candidate off, on;
    enum house_kind kind; /* of the house that has just these places; HOUSE_KINDS within a cell */
};

/* Each link's `on` rules out the next one's `off`. `marks` are the domains that they were found in.
 */
void say_chain(pm_context *context, const struct sudoku *sudoku, const pm_set *marks,
               const struct link *links, int count);

#endif
