/* Running one filter by itself, and comparing what it leaves. */
#include "tests/propagators/rig.h"

#include "core/engine/words.h"

#include <string.h>

const int all_variables[WIDEST] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12,
                                   13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25};

pm_puzzle *rig_puzzle(struct workspace *workspace, size_t count, int min, int max)
{
    static const pm_plugin plugin = {.size = sizeof plugin, .name = "rig"};
    pm_puzzle *puzzle = puzzle_new(workspace, &plugin);
    puzzle->is_building = true;
    for (size_t i = 0; i < count; i++)
        pm_add_variable(puzzle, min, max, "%c", (int)('A' + i));
    return puzzle;
}

struct domains domains_from(const char *text)
{
    struct domains domains = {0};
    for (size_t at = 0; *text; text++) {
        if (*text == ' ')
            at++;
        else
            domains.of[at] |= pm_only(*text <= '9' ? *text - '0' : *text - 'a' + 10);
    }
    return domains;
}

/* The value with `skip` smaller ones before it. */
static int set_nth(pm_set set, uint32_t skip)
{
    while (skip--)
        pm_pop(&set);
    return pm_min(set);
}

static int any_of(struct random *random, pm_set values)
{
    return set_nth(values, random_below(random, (uint32_t)pm_count(values)));
}

struct domains random_domains(struct random *random, size_t count, int min, int max, int *sum)
{
    struct domains domains = {0};
    pm_set all = pm_range(min, max);
    pm_set unused = all;
    uint32_t halvings = random_below(random, max - min > 16 ? 6 : 4);
    uint32_t placed_share = random_below(random, 4);
    *sum = random_below(random, 6) ? 0 : (int)random_below(random, 4);
    for (size_t i = 0; i < count; i++) {
        int value = any_of(random, unused && random_below(random, 20) ? unused : all);
        unused &= ~pm_only(value);
        *sum += value;
        pm_set more = random_below(random, 5) < placed_share ? 0 : all;
        for (uint32_t j = 0; j < halvings; j++)
            more &= random_bits(random);
        domains.of[i] = pm_only(value) | more;
    }
    return domains;
}

bool same_domains(const struct domains *one, const struct domains *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}

struct domains tidied(struct domains domains, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!domains.of[i])
            return (struct domains){0};
    return domains;
}

uint64_t fillings_of(const struct domains *domains, size_t count)
{
    uint64_t fillings = 1;
    for (size_t i = 0; i < count && fillings < UINT32_MAX; i++)
        fillings *= (uint64_t)pm_count(domains->of[i]);
    return fillings;
}

struct domains brute_force(const struct domains *domains, size_t count,
                           bool (*allowed)(const int *values, const void *data), const void *data)
{
    struct domains used = {0};
    for (uint64_t number = fillings_of(domains, count); number--;) {
        int values[WIDEST];
        uint32_t rest = (uint32_t)number;
        for (size_t i = 0; i < count; i++) {
            uint32_t size = (uint32_t)pm_count(domains->of[i]);
            values[i] = set_nth(domains->of[i], rest % size);
            rest /= size;
        }
        if (allowed(values, data))
            for (size_t i = 0; i < count; i++)
                used.of[i] |= pm_only(values[i]);
    }
    return used;
}

static pm_domain *views_of(const pm_constraint *constraint, const struct domains *domains)
{
    pm_domain *views = pm_scratch(constraint->context, constraint->count, sizeof *views);
    for (size_t i = 0; i < constraint->count; i++)
        views[i] = domain_of_word(&domains->of[i]);
    return views;
}

static struct domains words_of(const pm_constraint *constraint, const pm_domain *views)
{
    struct domains domains = {0};
    for (size_t i = 0; i < constraint->count; i++)
        domains.of[i] = pm_window(&views[i], 0);
    return domains;
}

struct domains call_once(const pm_technique *technique, pm_constraint *constraint,
                         struct domains domains)
{
    pm_domain *views = views_of(constraint, &domains);
    bool possible = filter_silently((const struct constraint *)constraint, technique, views);
    struct domains left = possible ? words_of(constraint, views) : (struct domains){0};
    context_release(constraint->context);
    return left;
}

struct domains call_to_fixpoint(const pm_technique *technique, pm_constraint *constraint,
                                struct domains domains)
{
    for (struct domains before = {0}; domains.of[0] && !same_domains(&before, &domains);) {
        before = domains;
        domains = call_once(technique, constraint, domains);
    }
    return domains;
}

struct recording {
    struct listener listener;
    const pm_constraint *constraint;
    struct domains before, first;
    struct text reasons;
    size_t deductions, idle;
};

static void hear(struct listener *listener, const char *reason, const pm_domain *after)
{
    struct recording *heard = (struct recording *)listener;
    struct domains left = words_of(heard->constraint, after);
    bool changed = !same_domains(&left, &heard->before);
    if (!reason && changed)
        ck_abort_msg("a change has no reason");
    if (!reason)
        return;
    text_add_format(&heard->reasons, "%s%s", heard->reasons.length ? "\n" : "", reason);
    if (!changed)
        heard->idle++;
    else if (!heard->deductions++)
        heard->first = tidied(left, heard->constraint->count);
}

static void listen_to(struct recording *heard, const pm_technique *technique,
                      pm_constraint *constraint, struct domains domains)
{
    *heard = (struct recording){.listener.hear = hear,
                                .constraint = constraint,
                                .before = domains,
                                .first = domains,
                                .reasons.arena = constraint->context->model->arena};
    constraint->name = "it";
    bool possible = filter_aloud((const struct constraint *)constraint, technique,
                                 views_of(constraint, &domains), &heard->listener);
    context_release(constraint->context);
    if (!possible)
        heard->first = (struct domains){0};
    if (heard->idle != !possible)
        ck_abort_msg("only a contradiction has a reason and no change, and it always has: %s",
                     text_string(&heard->reasons));
}

struct domains explain_to_fixpoint(const pm_technique *technique, pm_constraint *constraint,
                                   struct domains domains)
{
    struct recording heard = {.first = domains};
    do
        listen_to(&heard, technique, constraint, heard.first);
    while (heard.deductions && heard.first.of[0]);
    return heard.first;
}

const char *reasons(const pm_technique *technique, pm_constraint *constraint,
                    struct domains domains)
{
    struct recording heard;
    listen_to(&heard, technique, constraint, domains);
    return text_string(&heard.reasons);
}

static void add_domains(struct text *text, const char *label, const struct domains *domains)
{
    text_add_format(text, "\n%s", label);
    for (size_t i = 0; i < WIDEST && domains->of[i]; i++) {
        pm_domain view = domain_of_word(&domains->of[i]);
        text_add_format(text, " {%s}",
                        values_words(text->arena, &(struct variable){0}, &view, NULL, ", "));
    }
}

/* Check writes to a pipe for each assertion that passes, so this makes one only to fail. */
void expect_domains(const char *what, const pm_constraint *constraint, const struct domains *given,
                    struct domains got, struct domains expected)
{
    if (same_domains(&got, &expected))
        return;
    struct text text = {.arena = constraint->context->model->arena};
    add_domains(&text, "given   ", given);
    add_domains(&text, "got     ", &got);
    add_domains(&text, "expected", &expected);
    ck_abort_msg("%s, with the number %lld%s:%s", what, (long long)constraint->number,
                 constraint->left_out ? " left out" : "", text_string(&text));
}
