/* Comparing keys. Letter case makes no difference, and _ is the same as -. */
#ifndef FORMATS_READ_TREE_SPELLING_H
#define FORMATS_READ_TREE_SPELLING_H

#include "formats/read/tree/characters.h"

static inline char key_character(char c)
{
    return (char)(c == '_' ? '-' : lower_case(c));
}

/* Less than, equal to or more than zero; shorter keys come first. */
static inline int compare_keys(struct span a, struct span b)
{
    if (span_length(a) != span_length(b))
        return span_length(a) < span_length(b) ? -1 : 1;
    for (; a.start < a.end; a.start++, b.start++)
        if (*a.start != *b.start && key_character(*a.start) != key_character(*b.start))
            return key_character(*a.start) - key_character(*b.start);
    return 0;
}

/* How many characters must be added, dropped or changed to turn one into the other. */
size_t key_distance(struct span a, struct span b);

/* Whether `typed` is near enough to `known` to be a slip for it. */
bool is_slip_for(struct span typed, struct span known);

#endif
