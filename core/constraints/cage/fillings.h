/* A cage is some cells whose values make a number by arithmetic. Those in one line must differ.
 *
 * Its fillings are found depth first, keeping the sum, product and largest of the values so far.
 * An operator is dropped once it cannot work, and the last value is not tried but worked out:
 *
 *     24 by × in A {2,3,5}  B {2,4}  C {1..6}      2×4 needs 3,  3×2 needs 4,  3×4 needs 2
 *                                                  and 5 does not divide 24
 *
 * That costs at most the product of the sizes of all domains but one, so a large cage waits until
 * its cells have few enough candidates. */
#ifndef CORE_CONSTRAINTS_CAGE_FILLINGS_H
#define CORE_CONSTRAINTS_CAGE_FILLINGS_H

#include <pencilmark/plugin.h>

enum { LARGEST_CAGE = 64 };
enum { PLUS = 1, MINUS = 2, TIMES = 4, DIVIDED = 8 };

/* The `data` of a cage. */
struct cage {
    unsigned operators;
    pm_set rivals[]; /* for each cell, the earlier ones that it must differ from */
};

struct fillings {
    const pm_constraint *clue;
    const pm_set *domains;
    /* Optional: is called with `values` set to each filling, and one operator that makes it. */
    void (*visit)(struct fillings *fillings, unsigned operation);
    pm_set *used; /* the values of each cell that some filling has; it starts empty */
    int *values;
};

bool has_few_fillings(const pm_constraint *clue, const pm_set *domains);
bool find_fillings(struct fillings *fillings); /* false if there is none */

/* "cage r1c1 (24×)", and "2×3×4 or 1×4×6", maybe in the order of the cells; NULL if too many. */
const char *cage_text(pm_context *context, const pm_constraint *clue);
const char *fillings_text(pm_context *context, const pm_constraint *clue, const pm_set *domains,
                          bool in_order);

/* "cage r1c1 (24×) can now only be 2×3×4", or NULL if there are too many ways. */
const char *ways_text(pm_context *context, const pm_constraint *clue, const pm_set *domains);

/* In claim.c. Adds the claim of the cells `inside`, which are all that the cage has in one line. */
void add_claim(pm_puzzle *puzzle, const pm_board *board, const pm_group *cells,
               const pm_constraint *clue, pm_set inside, bool is_row);

#endif
