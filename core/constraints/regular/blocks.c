/* The stock `blocks` constraint: a line of cells whose unbroken blocks of 1s have given lengths.
 *
 * It is an automaton with a state for each cell of a block, and one for each gap:
 *
 *     2 1:     (0) -1-> (1) -1-> (2) -0-> (3) -1-> (4) -0-> (5)      0, 3 and 5 stay on a 0
 */
#include "core/constraints/regular/blocks.h"

#include "core/constraints/regular/one_word.h"

static bool holds(const pm_constraint *line, const int *values)
{
    const struct blocks *blocks = line->data;
    size_t found = 0;
    int length = 0;
    for (size_t i = 0; i <= line->count; i++) {
        bool is_filled = i < line->count && values[i];
        if (!is_filled && length && (found == blocks->count || blocks->lengths[found++] != length))
            return false;
        length = is_filled ? length + 1 : 0;
    }
    return found == blocks->count;
}

/* In one word there are three shifts: stay on a 0, go on by a 0, and go on by a 1. */
static bool on_words(pm_context *context, const pm_constraint *line, pm_set *domains)
{
    if (!fits_one_word(line))
        return automaton_on_words(context, line, domains);
    const struct shift *made = ((const struct automaton *)line->data)->shifts;
    const struct shift shifts[] = {{made[0].from, .value = 0, .turn = 0},
                                   {made[1].from, .value = 0, .turn = 1},
                                   {made[2].from, .value = 1, .turn = 1}};
    return in_one_word(line, domains, shifts, 3);
}

static const pm_technique quickly = {
    .size = sizeof quickly, .filter = on_words, .wide_filter = automaton_on_domains, .exact = true};

static const pm_rule rule = {.size = sizeof rule,
                             .name = "blocks",
                             .holds = holds,
                             .techniques = block_techniques,
                             .quick = &quickly};

/* Adds the shifts that take these states on to the next. The last of a word goes on to another. */
static struct shift *add_steps(struct shift *next, const pm_set *states, int words, int value)
{
    for (int word = 0; word < words; word++) {
        *next++ = (struct shift){states[word] & ~pm_only(63), value, 1, word, word};
        if (states[word] >> 63)
            *next++ = (struct shift){pm_only(63), value, 1, word, word + 1};
    }
    return next;
}

static void add_state(pm_set *states, int state)
{
    states[state / 64] |= pm_only(state % 64);
}

static void compile(pm_puzzle *puzzle, struct blocks *blocks, int last_state)
{
    int words = last_state / 64 + 1;
    pm_set *gaps = pm_alloc(puzzle, 4 * (size_t)words, sizeof *gaps);
    pm_set *ends = gaps + words, *unfinished = ends + words, *accepting = unfinished + words;
    int state = 0;
    for (size_t block = 0; block < blocks->count; block++) {
        add_state(gaps, state);
        for (int i = 0; i < blocks->lengths[block]; i++)
            add_state(unfinished, state++);
        add_state(ends, state++);
    }
    add_state(gaps, state);
    add_state(accepting, state);
    add_state(accepting, state ? state - 1 : 0);

    struct shift *shifts = pm_alloc(puzzle, 5 * (size_t)words - 2, sizeof *shifts);
    for (int word = 0; word < words; word++)
        shifts[word] = (struct shift){gaps[word], 0, 0, word, word};
    struct shift *end = add_steps(add_steps(shifts + words, ends, words, 0), unfinished, words, 1);
    blocks->automaton =
        (struct automaton){shifts, (size_t)(end - shifts), (size_t)words, accepting};
}

pm_constraint *pm_add_blocks(pm_puzzle *puzzle, const int *variables, size_t count,
                             const int *lengths, size_t blocks)
{
    for (size_t i = 0; variables && i < count; i++) {
        pm_domain declared = pm_declared(puzzle, variables[i]);
        if (declared.min < 0 || declared.max > 1)
            pm_misuse(puzzle, "pm_add_blocks needs variables of 0 and 1");
    }
    struct blocks *clue = pm_alloc(puzzle, 1, sizeof *clue + blocks * sizeof *lengths);
    int64_t states = 0;
    for (; clue->count < blocks; clue->count++) {
        int length = clue->lengths[clue->count] = lengths ? lengths[clue->count] : 0;
        states += (int64_t)length + 1;
        if (length < 1 || states > MOST_STATES)
            pm_misuse(puzzle, "a block cannot have a length of %d", length);
    }
    compile(puzzle, clue, (int)states);
    return pm_add_constraint(puzzle, &rule, variables, count, 0, clue);
}
