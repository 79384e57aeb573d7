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
    const struct kakuro *kakuro = region->kakuro;
    for (size_t i = 0; i < kakuro->region_count; i++)
        all_clued &= region_totals(&kakuro->regions[i], whole);
    long long across = totals[ACROSS];
    long long down = totals[DOWN];
    if (kakuro->region_count == 1)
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

/* A run with no clue may make up a difference, but only as far as its length allows. */
static bool compare_ranges(pm_context *context, const struct region *region)
{
    long long least[2] = {0};
    long long most[2] = {0};
    for (size_t i = 0; i < region->run_count; i++) {
        const struct run *run = region->runs[i];
        least[run->direction] += has_sum(run) ? run->constraint->number : smallest_sum(run->length);
        most[run->direction] += has_sum(run) ? run->constraint->number : largest_sum(run->length);
    }
    bool across_is_more = least[ACROSS] > most[DOWN];
    if (!across_is_more && least[DOWN] <= most[ACROSS])
        return true;
    pm_say(context,
           "In the part of the grid that holds %s, the across runs total at %s %lld, but the down "
           "runs at %s %lld",
           pm_variable_name(context, 0), across_is_more ? "least" : "most",
           (across_is_more ? least : most)[ACROSS], across_is_more ? "most" : "least",
           (across_is_more ? most : least)[DOWN]);
    return false;
}

static bool compare_totals(pm_context *context, const pm_constraint *constraint)
{
    int64_t totals[2] = {0};
    if (!region_totals(constraint->data, totals))
        return compare_ranges(context, constraint->data);
    if (totals[ACROSS] == totals[DOWN])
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
        int64_t sum = 0;
        for (size_t cell = 0; cell < region->cell_count; cell++)
            sum += region_cell(region, (int)cell)->runs[run->direction] == run ? values[cell] : 0;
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

/* Union and find: each run points to an earlier run of its region, or to itself. */
static int find_first(int *earlier, int run)
{
    while (earlier[run] != run)
        run = earlier[run] = earlier[earlier[run]];
    return run;
}

/* Returns each run's region, numbered in reading order. */
static int *number_regions(pm_puzzle *puzzle, struct kakuro *kakuro)
{
    int *earlier = pm_alloc(puzzle, kakuro->run_count, sizeof *earlier);
    for (size_t run = 0; run < kakuro->run_count; run++)
        earlier[run] = (int)run;
    for (size_t i = 0; i < kakuro->cell_count; i++) {
        int across = find_first(earlier, (int)(kakuro->cells[i].runs[ACROSS] - kakuro->runs));
        int down = find_first(earlier, (int)(kakuro->cells[i].runs[DOWN] - kakuro->runs));
        earlier[across] = earlier[down] = across < down ? across : down;
    }
    for (size_t run = 0; run < kakuro->run_count; run++)
        earlier[run] =
            earlier[run] == (int)run ? (int)kakuro->region_count++ : earlier[earlier[run]];
    return earlier;
}

void add_regions(pm_puzzle *puzzle, struct kakuro *kakuro)
{
    const int *region_of = number_regions(puzzle, kakuro);
    struct region *regions = kakuro->regions =
        pm_alloc(puzzle, kakuro->region_count, sizeof *regions);
    for (size_t i = 0; i < kakuro->run_count; i++) {
        struct region *region = &regions[region_of[i]];
        kakuro->runs[i].place = (int)++region->run_count;
        region->cell_count += (size_t)kakuro->runs[i].length;
    }
    for (struct region *region = regions; region < regions + kakuro->region_count; region++) {
        region->kakuro = kakuro;
        region->runs = pm_alloc(puzzle, region->run_count, sizeof(struct run *));
        region->variables = pm_alloc(puzzle, region->cell_count / 2, sizeof(int));
        region->cell_count = 0;
    }
    for (size_t i = 0; i < kakuro->run_count; i++)
        regions[region_of[i]].runs[kakuro->runs[i].place - 1] = &kakuro->runs[i];
    for (size_t i = 0; i < kakuro->cell_count; i++) {
        struct region *region = &regions[region_of[kakuro->cells[i].runs[ACROSS] - kakuro->runs]];
        region->variables[region->cell_count++] = (int)i;
    }
    for (struct region *region = regions; region < regions + kakuro->region_count; region++)
        pm_add_constraint(puzzle, &balance, region->variables, region->cell_count, 0, region);
}
