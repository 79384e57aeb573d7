/* Keeping track of what each filter has to offer, and choosing among the offers. */
#include "core/teach/tracer.h"

#include "core/constraints/stock.h"
#include "core/engine/names.h"
#include "library/puzzle/puzzle.h"

/* An offer is worked out in stages, since words cost far more than filtering. */
enum stage { IDLE, STALE, FILTERED, RATED };

struct offer {
    struct tool tool;
    struct agenda *agenda;
    enum stage stage;
    bool urgent; /* it fails, or removes a wanted value */
    merit merit;
};

/* A rung's offers that are not idle, oldest first. */
struct agenda {
    struct offer **offers;
    size_t count;
};

static void wake(struct offer *offer)
{
    if (offer->stage == IDLE)
        offer->agenda->offers[offer->agenda->count++] = offer;
    offer->stage = STALE;
}

static void set_marks(struct tracer *tracer, int variable, pm_set marks)
{
    tracer->marks[variable] = marks;
    for (size_t at = tracer->first_watcher[variable]; at < tracer->first_watcher[variable + 1];
         at++)
        wake(tracer->watchers[at]);
}

static void add_watchers(struct tracer *tracer, struct offer *offers, size_t count)
{
    size_t *first = tracer->first_watcher = NEW(tracer->arena, size_t, tracer->count + 1);
    for (const struct offer *offer = offers; offer < offers + count; offer++) {
        offer->agenda->count++;
        for (size_t i = 0; i < offer->tool.constraint->base.count; i++)
            first[offer->tool.constraint->variables[i]]++;
    }
    for (size_t variable = 0; variable < tracer->count; variable++)
        first[variable + 1] += first[variable];
    for (size_t rung = 0; rung < tracer->puzzle->model.ladder.count; rung++)
        tracer->agendas[rung] =
            (struct agenda){NEW(tracer->arena, struct offer *, tracer->agendas[rung].count), 0};
    tracer->watchers = NEW(tracer->arena, struct offer *, first[tracer->count]);
    for (struct offer *offer = offers; offer < offers + count; offer++) {
        for (size_t i = 0; i < offer->tool.constraint->base.count; i++)
            tracer->watchers[--first[offer->tool.constraint->variables[i]]] = offer;
        wake(offer);
    }
}

struct tracer *tracer_new(pm_puzzle *puzzle, const pm_set *marks, rung_set techniques)
{
    const struct model *model = &puzzle->model;
    struct arena *arena = puzzle->arena;
    size_t count = model->variables.count;
    names_complete(puzzle);
    struct tracer *tracer = NEW(arena, struct tracer, 1);
    *tracer = (struct tracer){
        .puzzle = puzzle,
        .arena = arena,
        .count = count,
        .marks = arena_copy(arena, marks, count, sizeof *marks),
        .history = NEW(arena, struct change, count_candidates(marks, count)),
        .techniques = techniques,
        .allowance = UINT64_MAX,
        .agendas = NEW(arena, struct agenda, model->ladder.count),
        .gathered = NEW(arena, pm_set, model->widest),
    };
    LIST(struct offer) offers = {0};
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        for (size_t j = 0; j < constraint->rule->techniques.count; j++) {
            const struct technique *technique = constraint->rule->techniques.items[j];
            if (techniques & pm_only(technique->rung))
                *PUSH(arena, offers) =
                    (struct offer){.tool = {constraint, model->ladder.items[technique->rung],
                                            technique->base.filter},
                                   .agenda = &tracer->agendas[technique->rung]};
        }
        /* `what-if` has no filters, so its agenda is free for those of broken_step. */
        if (!constraint->rule->base.implied)
            *PUSH(arena, offers) =
                (struct offer){.tool = {constraint, &try_values, check_when_full},
                               .agenda = &tracer->agendas[what_if_rung(model)]};
    }
    add_watchers(tracer, offers.items, offers.count);
    return tracer;
}

void tracer_narrow(struct tracer *tracer, int variable, pm_set left)
{
    tracer->history[tracer->history_length++] =
        (struct change){variable, tracer->marks[variable] & ~left, left};
    set_marks(tracer, variable, left);
}

void tracer_apply(struct tracer *tracer, const struct step *step)
{
    for (size_t i = 0; i < step->changes.count; i++)
        tracer_narrow(tracer, step->changes.items[i].variable, step->changes.items[i].left);
}

void tracer_undo(struct tracer *tracer, size_t history_length)
{
    while (tracer->history_length > history_length) {
        const struct change *change = &tracer->history[--tracer->history_length];
        set_marks(tracer, change->variable, change->left | change->removed);
    }
}

void tracer_take(struct tracer *tracer, struct steps *steps, const struct step *step)
{
    tracer_apply(tracer, step);
    *PUSH(tracer->arena, *steps) = *step;
}

static void filter_offer(const struct tracer *tracer, struct offer *offer)
{
    const struct constraint *constraint = offer->tool.constraint;
    pm_set *domains = tracer->gathered;
    for (size_t i = 0; i < constraint->base.count; i++)
        domains[i] = tracer->marks[constraint->variables[i]];
    bool useful = offer->urgent = !tool_filter(&offer->tool, domains);
    for (size_t i = 0; i < constraint->base.count; i++) {
        pm_set gone = tracer->marks[constraint->variables[i]] & ~domains[i];
        useful |= gone != 0;
        offer->urgent |= tracer->wanted && gone & tracer->wanted[constraint->variables[i]];
    }
    offer->stage = useful ? FILTERED : IDLE;
}

/* Brings a rung's offers up to date, and drops those that have become idle. */
static struct offer *best_offer(const struct tracer *tracer, int rung, bool only_urgent)
{
    struct agenda *agenda = &tracer->agendas[rung];
    struct offer *best = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < agenda->count; i++) {
        struct offer *offer = agenda->offers[i];
        if (offer->stage == STALE)
            filter_offer(tracer, offer);
        if (offer->stage == IDLE)
            continue;
        agenda->offers[kept++] = offer;
        if (only_urgent && !offer->urgent)
            continue;
        if (offer->stage == FILTERED)
            offer->merit = tool_deduce(&offer->tool, tracer->marks, tracer->wanted, NULL);
        offer->stage = RATED;
        if (offer->merit > (best ? best->merit : NO_MERIT))
            best = offer;
    }
    agenda->count = kept;
    return best;
}

static bool take_lowest(struct tracer *tracer, struct steps *steps, rung_set rungs,
                        bool only_urgent)
{
    for (; rungs && tracer->allowance; rungs &= rungs - 1) {
        const struct offer *offer = best_offer(tracer, pm_min(rungs), only_urgent);
        struct step step;
        if (offer && tool_deduce(&offer->tool, tracer->marks, tracer->wanted, &step) != NO_MERIT) {
            tracer_take(tracer, steps, &step);
            tracer->allowance--;
            return true;
        }
    }
    return false;
}

static bool removes_as_much(const struct step *step, const struct step *other)
{
    size_t matched = 0;
    for (size_t i = 0; i < other->changes.count; i++) {
        const struct change *change = &other->changes.items[i];
        for (size_t j = 0; j < step->changes.count; j++)
            matched += step->changes.items[j].variable == change->variable &&
                       !(step->changes.items[j].left & change->removed);
    }
    return matched == other->changes.count;
}

void make_easier(const struct tracer *tracer, struct step *step, const pm_set *wanted)
{
    if (!step->changes.count)
        return;
    const size_t *first = &tracer->first_watcher[step->changes.items[0].variable];
    for (int rung = 0; rung < ladder_rung(&tracer->puzzle->model, step->technique); rung++) {
        for (size_t at = first[0]; at < first[1]; at++) {
            const struct offer *offer = tracer->watchers[at];
            struct step easier;
            if (offer->agenda == &tracer->agendas[rung] &&
                tool_deduce(&offer->tool, tracer->marks, wanted, &easier) &&
                removes_as_much(&easier, step)) {
                *step = easier;
                return;
            }
        }
    }
}

bool filter_step(struct tracer *tracer, struct steps *steps)
{
    rung_set all = rungs_up_to(what_if_rung(&tracer->puzzle->model)) >> 1;
    return (tracer->tactic.eager && take_lowest(tracer, steps, all, true)) ||
           take_lowest(tracer, steps, all & tracer->tactic.first, false) ||
           take_lowest(tracer, steps, all, false);
}

bool broken_step(struct tracer *tracer, struct steps *steps)
{
    return take_lowest(tracer, steps, pm_only(what_if_rung(&tracer->puzzle->model)), false);
}
