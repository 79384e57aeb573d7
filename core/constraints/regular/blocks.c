/* The stock `blocks` constraint: a line of cells whose unbroken blocks of 1s have given lengths.
 *
 * It is an automaton with a state for each cell of a block, and one for each gap:
 *
 *     2 1:     (0) -1-> (1) -1-> (2) -0-> (3) -1-> (4) -0-> (5)      0, 3 and 5 stay on a 0
 *
 * The live states show how early and how late each block can lie, which is what a player works out
 * by packing the blocks to one end and then to the other. */
#include "core/constraints/regular/automaton.h"

struct blocks {
    struct automaton automaton;
    size_t count;
    int lengths[];
};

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

/* "row 3 (2 5 1)" */
static const char *line_text(pm_context *context, const pm_constraint *line)
{
    const struct blocks *blocks = line->data;
    const char *text = "";
    for (size_t i = 0; i < blocks->count; i++)
        pm_extend(context, &text, i ? " %d" : "%d", blocks->lengths[i]);
    return pm_phrase(context, "%s (%s)", line->name, blocks->count ? text : "0");
}

/* "the 5", or "the second 2" */
static const char *block_text(pm_context *context, const struct blocks *blocks, size_t block)
{
    static const char *const ordinals[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
    size_t before = 0;
    size_t alike = 0;
    for (size_t i = 0; i < blocks->count; i++) {
        alike += blocks->lengths[i] == blocks->lengths[block];
        before += blocks->lengths[i] == blocks->lengths[block] && i < block;
    }
    if (alike == 1)
        return pm_phrase(context, "the %d", blocks->lengths[block]);
    if (before + 1 < alike && before >= sizeof ordinals / sizeof *ordinals)
        return pm_phrase(context, "block %zu", block + 1);
    return pm_phrase(context, "the %s %d", before + 1 == alike ? "last" : ordinals[before],
                     blocks->lengths[block]);
}

static const pm_set *fit(pm_context *context, const pm_constraint *line, const pm_domain *domains)
{
    const pm_set *live = live_states(context, line, domains);
    if (!live && pm_explaining(context))
        pm_say(context, "The blocks of %s cannot fit its cells", line_text(context, line));
    return live;
}

/* The first cell that a block can cover, and the last. */
struct stretch {
    int first, last;
};

static const struct stretch *pack(pm_context *context, const pm_constraint *line,
                                  const pm_domain *domains)
{
    const struct blocks *blocks = line->data;
    const pm_set *live = fit(context, line, domains);
    struct stretch *stretches = pm_scratch(context, blocks->count + 1, sizeof *stretches);
    for (size_t block = 0, end = 0; live && block < blocks->count; block++, end++) {
        end += (size_t)blocks->lengths[block];
        int earliest = 0;
        for (size_t i = 1; i <= line->count; i++) {
            if (live[i * blocks->automaton.words + end / 64] >> end % 64 & 1) {
                earliest = earliest ? earliest : (int)i;
                stretches[block] = (struct stretch){earliest - blocks->lengths[block], (int)i - 1};
            }
        }
    }
    return live ? stretches : NULL;
}

/* True if that is news and must be explained. */
static bool paint(pm_context *context, pm_domain *domains, int first, int last, int value)
{
    bool changed = false;
    for (int i = first; i <= last; i++) {
        changed |= !pm_is_fixed(&domains[i]);
        pm_keep(&domains[i], value, value);
    }
    return changed && pm_explaining(context);
}

static bool overlap(pm_context *context, const pm_constraint *line, pm_domain *domains)
{
    const struct blocks *blocks = line->data;
    const struct stretch *stretches = pack(context, line, domains);
    for (size_t block = 0; stretches && block < blocks->count; block++) {
        struct stretch within = stretches[block];
        int slack = within.last - within.first + 1 - blocks->lengths[block];
        if (!paint(context, domains, within.first + slack, within.last - slack, 1))
            continue;
        const char *reason = pm_phrase(context, "In %s, %s %s", line_text(context, line),
                                       block_text(context, blocks, block),
                                       slack ? "must lie within" : "fits only at");
        pm_say(context, "%s %s%s%s", reason, pm_variable_name(context, (size_t)within.first),
               within.last > within.first ? " to " : "",
               within.last > within.first ? pm_variable_name(context, (size_t)within.last) : "");
    }
    return stretches;
}

static void say_unreached(pm_context *context, const pm_constraint *line,
                          const struct stretch *stretches, size_t next)
{
    const struct blocks *blocks = line->data;
    const char *text = pm_phrase(context, "In %s, ", line_text(context, line));
    if (next > 0)
        pm_extend(context, &text, "%s ends by %s%s", block_text(context, blocks, next - 1),
                  pm_variable_name(context, (size_t)stretches[next - 1].last),
                  next < blocks->count ? " and " : "");
    if (next < blocks->count)
        pm_extend(context, &text, "%s cannot start before %s", block_text(context, blocks, next),
                  pm_variable_name(context, (size_t)stretches[next].first));
    pm_say(context, "%s", text);
}

static bool is_complete(const pm_constraint *line, const pm_domain *domains)
{
    const struct blocks *blocks = line->data;
    int missing = 0;
    for (size_t block = 0; block < blocks->count; block++)
        missing += blocks->lengths[block];
    for (size_t i = 0; i < line->count; i++)
        missing -= domains[i].min;
    return !missing;
}

static bool out_of_reach(pm_context *context, const pm_constraint *line, pm_domain *domains)
{
    const struct blocks *blocks = line->data;
    const struct stretch *stretches = pack(context, line, domains);
    bool complete = is_complete(line, domains);
    bool changed = false;
    for (size_t next = 0; stretches && next <= blocks->count; next++) {
        int first = next ? stretches[next - 1].last + 1 : 0;
        int last = (next < blocks->count ? stretches[next].first : (int)line->count) - 1;
        if (!paint(context, domains, first, last, 0))
            continue;
        changed = true;
        if (!complete)
            say_unreached(context, line, stretches, next);
    }
    if (changed && complete)
        pm_say(context, "%s has %s", line_text(context, line),
               blocks->count ? "all its blocks" : "no blocks");
    return stretches;
}

static void say_stretch(pm_context *context, const pm_constraint *line, const pm_domain *domains,
                        size_t first, size_t last)
{
    bool is_a_gap = (first == 0 || !domains[first - 1].max) &&
                    (last + 1 == line->count || !domains[last + 1].max);
    pm_say(context, "In %s, %s", line_text(context, line),
           domains[first].min ? "wherever the blocks go, one of them covers this"
           : is_a_gap         ? "no block that could reach this gap fits in it"
                              : "a block here would be the wrong length, or crowd out another");
}

/* Neighbours that get the same value are one deduction. */
static bool whole_line(pm_context *context, const pm_constraint *line, pm_domain *domains)
{
    const pm_set *live = fit(context, line, domains);
    pm_domain *after = pm_scratch(context, line->count, sizeof *after);
    for (size_t i = 0; live && i < line->count; i++) {
        after[i] = domains[i];
        keep_live_values(context, line, live, i, &after[i]);
    }
    for (size_t first = 0, last = 0; first < line->count; first = ++last) {
        if (!after[first].narrowed)
            continue;
        while (last + 1 < line->count && after[last + 1].narrowed &&
               after[last + 1].min == after[first].min)
            last++;
        if (paint(context, domains, (int)first, (int)last, after[first].min))
            say_stretch(context, line, domains, first, last);
    }
    return live;
}

static const pm_technique *const techniques[] = {
    &(const pm_technique){
        .size = sizeof(pm_technique),
        .name = "block-overlap",
        .summary = "Slide a block as far as it can go each way. The cells that it covers both "
                   "times are its own.",
        .wide_filter = overlap,
        .level = PM_EASY,
        .rank = 10},
    &(const pm_technique){.size = sizeof(pm_technique),
                          .name = "out-of-reach",
                          .summary = "A cell is in no block if the one before must end sooner, and "
                                     "the one after must start later.",
                          .wide_filter = out_of_reach,
                          .level = PM_EASY,
                          .rank = 20},
    &(const pm_technique){
        .size = sizeof(pm_technique),
        .name = "whole-line",
        .summary = "Keep what every way of fitting a line's blocks agrees on, such as a gap too "
                   "short for any. Textbooks say the regular constraint.",
        .wide_filter = whole_line,
        .level = PM_MEDIUM,
        .rank = 10,
        .exact = true},
    NULL};

static const pm_rule rule = {.size = sizeof rule,
                             .name = "blocks",
                             .holds = holds,
                             .techniques = techniques,
                             .quick = &quick_automaton};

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
