/* Running a constraint's filters on copies of some domains, and judging what they leave. */
#include "tests/propagators/wide_rig.h"

#include "core/constraints/support.h"
#include "core/engine/words.h"

enum { MOST_FILLINGS_JUDGED = 40 };

pm_puzzle *shaped_puzzle(struct workspace *workspace, struct random *random, size_t count,
                         enum shape shape)
{
    static const struct range declared[] = {{0, 63}, {0, 300}, {-200, 200}, {-30000, 30000}};
    pm_puzzle *puzzle = rig_puzzle(workspace, 0, 0, 0);
    for (size_t i = 0; i < count; i++) {
        struct range range = declared[shape == MIXED ? random_below(random, MIXED) : shape];
        pm_add_variable(puzzle, range.low, range.high, "%c", (int)('A' + i));
        bool has_gaps = range.high - range.low >= PM_WIDEST_WITH_HOLES && random_below(random, 2);
        for (int gap = has_gaps ? 25 : 0; gap--;) {
            int low = (int)random_below(random, 100) - 20;
            pm_exclude(puzzle, (int)i, low, low + (int)random_below(random, 3));
        }
    }
    return puzzle;
}

pm_domain random_domain(struct random *random, pm_puzzle *puzzle, int variable, int low, int high)
{
    pm_domain domain = pm_declared(puzzle, variable);
    pm_keep(&domain, low < domain.max ? low : domain.max, INT32_MAX);
    pm_keep(&domain, INT32_MIN, high > domain.min ? high : domain.min);
    int kept = domain_nth(&domain, random_below(random, (uint32_t)pm_size(&domain)));
    uint32_t reach = random_below(random, 4) ? (uint32_t)(high - low) + 1 : 1;
    pm_keep(&domain, (int64_t)kept - random_below(random, reach), INT32_MAX);
    pm_keep(&domain, INT32_MIN, (int64_t)kept + random_below(random, reach));
    if (!puzzle->model->variables.items[variable].has_holes)
        return domain;
    domain = domain_with_bits(puzzle->arena, domain);
    for (int value = domain.min; value <= domain.max; value++)
        if (value != kept && !random_below(random, 4))
            domain = domain_without(puzzle->arena, domain, value, value);
    return domain;
}

/* A constraint's domains. After a contradiction it has none. */
struct state {
    size_t count;
    pm_domain of[WIDEST];
};

struct trial {
    struct constraint *constraint;
    struct arena arena;
    struct state given, supported;
};

static struct state state_of(struct trial *trial, const pm_domain *domains)
{
    struct state state = {.count = trial->constraint->base.count};
    for (size_t i = 0; i < state.count; i++) {
        if (domain_is_empty(&domains[i]))
            return (struct state){0};
        state.of[i] = domain_copy(&trial->arena, domains[i]);
    }
    return state;
}

static bool is_within(const struct state *inner, const struct state *outer)
{
    for (size_t i = 0; i < inner->count; i++)
        if (!outer->count || domain_excess(&inner->of[i], &outer->of[i]))
            return false;
    return true;
}

static bool is_same(const struct state *one, const struct state *other)
{
    return is_within(one, other) && is_within(other, one);
}

/* Check writes to a pipe for each assertion that passes, so this makes one only to fail. */
static void require(struct trial *trial, bool condition, const char *fault, const struct state *got)
{
    if (condition)
        return;
    struct text text = {.arena = &trial->arena};
    const struct state *states[] = {&trial->given, got, &trial->supported};
    for (size_t at = 0; at < 3; at++) {
        text_add(&text, (const char *[]){"\ngiven    ", "\ngot      ", "\nsupported"}[at]);
        for (size_t i = 0; i < states[at]->count; i++)
            text_add_format(
                &text, states[at]->of[i].bits ? " {%s}" : " [%s]",
                values_words(text.arena, &(struct variable){0}, &states[at]->of[i], NULL, ", "));
    }
    ck_abort_msg("%s, with the number %lld: %s%s", trial->constraint->rule->base.name,
                 (long long)trial->constraint->base.number, fault, text_string(&text));
}

static struct state call(struct trial *trial, const pm_technique *technique, struct state before)
{
    struct state after = before;
    if (!before.count || !filter_silently(trial->constraint, technique, after.of))
        after.count = 0;
    for (size_t i = 0; i < after.count; i++)
        require(trial, after.of[i].narrowed || domain_equals(&after.of[i], &before.of[i]),
                "a change is not marked `narrowed`", &after);
    after = after.count ? state_of(trial, after.of) : after;
    context_release(trial->constraint->base.context);
    require(trial, is_within(&after, &before), "a filter adds a value", &after);
    return after;
}

struct recording {
    struct listener listener;
    struct trial *trial;
    struct state before, first;
    struct text reasons;
    size_t deductions, idle;
};

static void hear(struct listener *listener, const char *reason, const pm_domain *after)
{
    struct recording *heard = (struct recording *)listener;
    struct state left = state_of(heard->trial, after);
    bool changed = !is_same(&left, &heard->before);
    require(heard->trial, reason || !changed, "a change has no reason", &left);
    if (!reason)
        return;
    text_add_format(&heard->reasons, "%s%s", heard->reasons.length ? "\n" : "", reason);
    heard->idle += !changed;
    if (changed && !heard->deductions++)
        heard->first = left;
}

static struct recording listen_to(struct trial *trial, const pm_technique *technique,
                                  struct state state, struct text reasons)
{
    struct recording heard = {
        .listener.hear = hear, .trial = trial, .before = state, .first = state, .reasons = reasons};
    trial->constraint->base.name = "it";
    bool possible = filter_aloud(trial->constraint, technique, state.of, &heard.listener);
    context_release(trial->constraint->base.context);
    require(trial, heard.idle == !possible,
            "only a contradiction has a reason and no change, and it always has", &state);
    heard.first.count = possible ? heard.first.count : 0;
    return heard;
}

/* Takes only the first deduction. */
static struct state call_aloud(struct trial *trial, const pm_technique *technique,
                               struct state state)
{
    struct text reasons = {.arena = &trial->arena};
    return state.count ? listen_to(trial, technique, state, reasons).first : state;
}

static struct state fixpoint(struct trial *trial, struct technique *const *techniques, size_t count,
                             bool aloud)
{
    struct state state = trial->given;
    for (struct state before = {0}; !is_same(&before, &state);) {
        before = state;
        for (size_t i = 0; i < count; i++)
            state = (aloud ? call_aloud : call)(trial, &techniques[i]->base, state);
    }
    return state;
}

static void require_strength(struct trial *trial, const struct state *got, enum strength strength)
{
    require(trial, is_within(&trial->supported, got), "a supported value is removed", got);
    for (size_t i = 0; i < got->count && strength != SOUND; i++) {
        const pm_domain *left = &got->of[i];
        const pm_domain *supported = &trial->supported.of[i];
        require(trial,
                trial->supported.count && left->min == supported->min &&
                    left->max == supported->max &&
                    (strength == BOUNDS || domain_equals(left, supported)),
                "an unsupported value is left", got);
    }
}

/* At its fixpoint, a change that does not wake it must give it nothing to do. */
static void check_wake(struct trial *trial, const pm_technique *technique, struct state rest)
{
    for (size_t i = 0; i < rest.count && technique->wake != PM_ON_ANY; i++) {
        const pm_domain *domain = &rest.of[i];
        for (int value = domain->min; value <= domain->max && pm_size(domain) > 2; value++) {
            if (technique->wake == PM_ON_BOUNDS && (value == domain->min || value == domain->max))
                continue;
            struct state less = rest;
            less.of[i] = domain_without(&trial->arena, *domain, value, value);
            struct state after = call(trial, technique, less);
            /* Without holes, a value that it could not remove may have become a bound. */
            require(trial, !domain->bits || is_same(&after, &less), "`wake` is too rare", &less);
        }
    }
}

static void check_claims(struct trial *trial, struct technique *technique)
{
    struct state once = call(trial, &technique->base, trial->given);
    struct state rest = fixpoint(trial, &technique, 1, false);
    require_strength(trial, &once, technique->base.exact ? DOMAIN : SOUND);
    require(trial, !technique->base.idempotent || is_same(&once, &rest), "not idempotent", &once);
    check_wake(trial, &technique->base, rest);
}

static void brute_force_on(struct trial *trial, struct expectation expected)
{
    const struct state *given = &trial->given;
    const struct technique *quick = trial->constraint->rule->quick;
    uint64_t stride =
        count_fillings(given->of, given->count, UINT32_MAX) / MOST_FILLINGS_JUDGED + 1;
    pm_domain used[WIDEST] = {0};
    int values[WIDEST] = {0};
    for (size_t i = 0; i < given->count; i++) {
        values[i] = given->of[i].min;
        used[i] = domain_of_range(1, 0);
    }
    uint64_t tried = 0;
    do {
        bool allowed = expected.allowed(values, expected.data);
        struct state filling = *given;
        for (size_t i = 0; i < given->count; i++) {
            pm_keep(&filling.of[i], values[i], values[i]);
            if (allowed && !pm_contains(&used[i], values[i]))
                used[i] = domain_join(&trial->arena, used[i], &filling.of[i]);
        }
        require(trial, pm_holds(&trial->constraint->base, values) == allowed, "`holds` is wrong",
                &filling);
        if (quick && tried++ % stride == 0)
            require(trial, (call(trial, &quick->base, filling).count > 0) == allowed,
                    "`quick` misjudges a filling", &filling);
    } while (next_filling(values, given->of, given->count));
    trial->supported = state_of(trial, used);
}

static void start(struct trial *trial, pm_constraint *constraint, const pm_domain *domains)
{
    *trial = (struct trial){.constraint = (struct constraint *)constraint,
                            .arena.workspace = constraint->context->model->workspace};
    trial->given = state_of(trial, domains);
}

void check_constraint(pm_constraint *constraint, const pm_domain *domains,
                      struct expectation expected)
{
    struct trial trial;
    start(&trial, constraint, domains);
    brute_force_on(&trial, expected);
    const struct rule *rule = trial.constraint->rule;
    if (rule->quick) {
        struct state quickly = fixpoint(&trial, &rule->quick, 1, false);
        require_strength(&trial, &quickly, expected.quick);
        check_claims(&trial, rule->quick);
    }
    for (size_t i = 0; i < rule->techniques.count; i++)
        check_claims(&trial, rule->techniques.items[i]);
    struct state silently = fixpoint(&trial, rule->techniques.items, rule->techniques.count, false);
    struct state aloud = fixpoint(&trial, rule->techniques.items, rule->techniques.count, true);
    require_strength(&trial, &silently, expected.techniques);
    require(&trial, is_same(&aloud, &silently), "explaining ends elsewhere", &aloud);
    arena_clear(&trial.arena);
}

const char *wide_reasons(pm_constraint *constraint, const pm_domain *domains)
{
    struct trial trial;
    start(&trial, constraint, domains);
    struct text reasons = {.arena = constraint->context->model->arena};
    const struct rule *rule = trial.constraint->rule;
    for (size_t i = 0; i < rule->techniques.count; i++)
        reasons = listen_to(&trial, &rule->techniques.items[i]->base, trial.given, reasons).reasons;
    arena_clear(&trial.arena);
    return text_string(&reasons);
}
