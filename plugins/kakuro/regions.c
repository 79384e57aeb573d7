/* Regions. Each cell lies in one run across and one down, so in a connected part of the grid the
 * across clues and the down clues have the same total. That follows from the runs, but search would
 * take an age to see it. `box` says the same of any set of runs. */
#include "kakuro.h"

bool region_totals(const struct region *region, int64_t totals[2])
{
    for (size_t i = 0; i < region->run_count; i++) {
        const struct run *run = region->runs[i];
        if (!has_sum(run))
            return false;
        totals[run->direction] += run->constraint->number;
    }
    return true;
}

static void say_totals(pm_context *context, const struct region *region, const int64_t totals[2])
{
    int64_t whole[2] = {0};
    bool all_clued = true;
    for (const struct region *next = region->kakuro->regions; next; next = next->next)
        all_clued &= region_totals(next, whole);
    long long across = totals[ACROSS];
    long long down = totals[DOWN];
    if (!region->kakuro->regions->next)
        pm_say(context, "The across clues total %lld, but the down clues total %lld", across, down);
    else if (!all_clued)
        pm_say(context,
               "In the part of the grid that holds %s, the across clues total %lld, but the down "
               "clues total %lld",
               pm_variable_name(context, 0), across, down);
    else
        pm_say(context,
               "In the part of the grid that holds %s, the across clues total %lld, but the down "
               "clues total %lld (in the whole grid, %lld and %lld)",
               pm_variable_name(context, 0), across, down, (long long)whole[ACROSS],
               (long long)whole[DOWN]);
}

static bool compare_totals(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)domains;
    int64_t totals[2] = {0};
    if (!region_totals(constraint->data, totals) || totals[ACROSS] == totals[DOWN])
        return true;
    if (pm_explaining(context))
        say_totals(context, constraint->data, totals);
    return false;
}

/* Every set of runs balances just when each run does. */
static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct region *region = constraint->data;
    for (size_t i = 0; i < region->run_count; i++) {
        const struct run *run = region->runs[i];
        const struct square *cell = run->head;
        int64_t sum = 0;
        for (size_t j = 0; j < run->constraint->count; j++) {
            cell += stride(region->kakuro, run->direction);
            sum += values[cell->place - 1];
        }
        if (has_sum(run) && sum != run->constraint->number)
            return false;
    }
    return true;
}

static const pm_technique *const techniques[] = {&box, NULL};

static const pm_rule balance = {
    .size = sizeof(pm_rule),
    .name = "region",
    .holds = holds,
    .techniques = techniques,
    .precheck = compare_totals,
    .implied = true,
    .reads_clues = true,
};

/* Spreads from the region's first run, through each cell to the run that crosses there. */
static void spread(const struct kakuro *kakuro, struct region *region, int *variables)
{
    for (size_t next = 0; next < region->run_count; next++) {
        const struct run *run = region->runs[next];
        struct square *cell = run->head;
        for (size_t i = 0; i < run->constraint->count; i++) {
            cell += stride(kakuro, run->direction);
            if (cell->place)
                continue;
            variables[region->cell_count] = cell->variable;
            region->cells[region->cell_count] = cell;
            cell->place = (int)++region->cell_count;
            struct run *crossing = cell->runs[run->direction == ACROSS ? DOWN : ACROSS];
            if (!crossing->place) {
                region->runs[region->run_count] = crossing;
                crossing->place = (int)++region->run_count;
            }
        }
    }
}

void add_regions(pm_puzzle *puzzle, struct kakuro *kakuro)
{
    struct run **runs = pm_alloc(puzzle, kakuro->run_count, sizeof(struct run *));
    struct square **cells = pm_alloc(puzzle, kakuro->white_count, sizeof(struct square *));
    int *variables = pm_alloc(puzzle, kakuro->white_count, sizeof *variables);
    for (struct run *run = kakuro->runs; run < kakuro->runs + kakuro->run_count; run++) {
        if (run->place)
            continue;
        struct region *region = pm_alloc(puzzle, 1, sizeof *region);
        *region = (struct region){kakuro, runs, cells, 1, 0, kakuro->regions};
        kakuro->regions = region;
        runs[0] = run;
        run->place = 1;
        spread(kakuro, region, variables);
        pm_add_constraint(puzzle, &balance, variables, region->cell_count, 0, region);
        runs += region->run_count;
        cells += region->cell_count;
    }
}
