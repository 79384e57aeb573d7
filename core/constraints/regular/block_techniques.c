/* A player's techniques for a line of blocks, read off the automaton of blocks.c.
 *
 * Its live states show how early and how late each block can lie, which is what a player works out
 * by packing the blocks to one end and then to the other:
 *
 *     a 3 in five cells:     # # # . .     . . # # #     so the middle cell is filled
 */
#include "core/constraints/regular/blocks.h"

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

const pm_technique *const block_techniques[] = {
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
