/* Edit distance, for offering the key that was meant. */
#include "formats/read/tree/spelling.h"

enum { LONGEST_COMPARED = 64 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

size_t key_distance(struct span a, struct span b)
{
    size_t a_length = least(span_length(a), LONGEST_COMPARED);
    size_t b_length = least(span_length(b), LONGEST_COMPARED);
    size_t distances[LONGEST_COMPARED + 1]; /* from the first i of `a` to the first j of `b` */
    for (size_t j = 0; j <= b_length; j++)
        distances[j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t diagonal = distances[0]++;
        for (size_t j = 1; j <= b_length; j++) {
            bool differ = key_character(a.start[i - 1]) != key_character(b.start[j - 1]);
            size_t changed = diagonal + differ;
            diagonal = distances[j];
            distances[j] = least(changed, least(distances[j], distances[j - 1]) + 1);
        }
    }
    return distances[b_length];
}

bool is_slip_for(struct span typed, struct span known)
{
    return key_distance(typed, known) <= least(span_length(known) / 2, 3);
}
