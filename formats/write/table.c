/* The table of --compare, and the count by technique. */
#include "formats/write/table.h"

static const char gave_up[] = "gave up";

/* Near enough to log2(1 + number) for the length of a bar: exact at each power of two. */
static double rough_logarithm(uint64_t number)
{
    double rest = 1 + (double)number;
    int halvings = 0;
    while (rest >= 2) {
        rest /= 2;
        halvings++;
    }
    return halvings + rest - 1;
}

static void scale_bars(struct table *table)
{
    double longest = 0;
    for (size_t index = 0; index < table->rows.count; index++)
        if (table->rows.items[index].bar > longest)
            longest = table->rows.items[index].bar;
    for (size_t index = 0; longest > 0 && index < table->rows.count; index++)
        table->rows.items[index].bar /= longest;
}

static const char *work_words(struct arena *arena, const struct comparison *row)
{
    return row->gave_up ? gave_up : grouped(arena, row->work);
}

static struct table_row strategy_row(struct arena *arena, const struct comparison *row)
{
    return (struct table_row){{row->name, row->memo ? "on" : "off", row->estimate ? "on" : "off",
                               work_words(arena, row),
                               row->gave_up ? "" : grouped(arena, row->kept),
                               row->moves < 0 ? "" : grouped(arena, (uint64_t)row->moves)},
                              row->gave_up ? 0 : rough_logarithm(row->work),
                              !row->memo};
}

static struct table_row rung_row(struct arena *arena, const struct comparison *row, bool first)
{
    const char *name = first ? row->name : arena_format(arena, "+ %s", row->name);
    if (!row->marks)
        return (struct table_row){.cells = {name, "-", "contradiction", work_words(arena, row)}};
    return (struct table_row){.cells = {name, grouped(arena, row->open),
                                        grouped(arena, row->candidates), work_words(arena, row)},
                              .bar = (double)row->candidates};
}

static struct table_row search_row(struct arena *arena, const struct comparison *row)
{
    return (struct table_row){.cells = {row->name, row->branching, work_words(arena, row),
                                        row->gave_up ? "" : grouped(arena, row->runs)},
                              .bar = row->gave_up ? 0 : rough_logarithm(row->work)};
}

struct table comparison_table(struct arena *arena, const struct result *result)
{
    static const struct table strategies = {
        .columns = 6,
        .word_columns = 3,
        .headings = {"Strategy", "Memo", "Estimate", "Expanded", "Kept", "Moves"},
        .bar_heading = "Expanded, log scale"};
    static const struct table rungs = {
        .columns = 4,
        .word_columns = 1,
        .headings = {"Techniques", "Open cells", "Candidates", "Search nodes"},
        .bar_heading = "Candidates left"};
    static const struct table searches = {
        .columns = 4,
        .word_columns = 2,
        .headings = {"Lookahead", "Branching", "Assignments", "Filter runs"},
        .bar_heading = "Assignments, log scale"};
    bool moves = is_move_puzzle(result);
    struct table table = moves ? strategies : compares_searches(result) ? searches : rungs;
    for (size_t index = 0; index < result->rows.count; index++) {
        const struct comparison *row = &result->rows.items[index];
        *PUSH(arena, table.rows) = moves            ? strategy_row(arena, row)
                                   : row->branching ? search_row(arena, row)
                                                    : rung_row(arena, row, index == 0);
        if (row->gave_up)
            table.footnote = "A row that gave up ran out of the small budget that each is given.";
    }
    scale_bars(&table);
    return table;
}

struct table usage_table(struct arena *arena, const struct usages *usages)
{
    struct table table = {.columns = 3,
                          .word_columns = 2,
                          .headings = {"Technique", "Level", "Steps"},
                          .bar_heading = ""};
    for (size_t index = 0; index < usages->count; index++) {
        const struct usage *usage = &usages->items[index];
        const pm_technique *technique = usage->technique;
        if (usage->steps)
            *PUSH(arena, table.rows) = (struct table_row){
                .cells = {technique->name, technique->level ? level_name(technique->level) : "",
                          grouped(arena, usage->steps)},
                .bar = (double)usage->steps};
    }
    scale_bars(&table);
    return table;
}
