/* A solution is a line for each variable, and then a line of dashes. A run of variables with names
 * from q[1,0] to q[3,2] is one array, and a helper called q[1..0] is one with no cells. A last line
 * says whether the search was complete. */
#include "formats/write/flatzinc.h"

#include "formats/write/append.h"
#include "formats/write/escape.h"

#include <string.h>

static bool is_in_array(const struct model *model, size_t variable, const char *first, size_t stem)
{
    return variable < model->variables.count && !is_helper(model, (int)variable) &&
           strncmp(variable_name(model, (int)variable), first, stem + 1) == 0;
}

/* "array2d(1..3, 0..2, [", given the "[1,0]" and "[3,2]" of the first and last names. */
static void open_array(struct text *out, const char *first, const char *last)
{
    int axes = 1;
    for (const char *at = first; *at; at++)
        axes += *at == ',';
    text_add_format(out, "array%dd(", axes);
    while (axes-- && *first && *last) {
        int low = (int)strcspn(++first, ",]"), high = (int)strcspn(++last, ",]");
        text_add_format(out, first == last && strchr(first, '.') ? "%.*s, " : "%.*s..%.*s, ", low,
                        first, high, last);
        first += low;
        last += high;
    }
    append_char(out, '[');
}

void flatzinc_solution(struct text *out, const struct result *result, const pm_set *solution)
{
    const struct model *model = result->subject->model;
    for (size_t first = 0, end; first < model->variables.count; first = end) {
        const char *name = variable_name(model, (int)first);
        size_t stem = strcspn(name, "[");
        end = first + 1;
        bool is_hidden = is_helper(model, (int)first);
        if (is_hidden && (strchr(name, '(') || !strstr(name + stem, "..")))
            continue;
        while (name[stem] && !is_hidden && is_in_array(model, end, name, stem))
            end++;
        append_visible(out, arena_string(out->arena, name, stem));
        append(out, " = ");
        if (name[stem])
            open_array(out, name + stem, variable_name(model, (int)end - 1) + stem);
        for (size_t i = first; i < end && !is_hidden; i++) {
            append(out, i > first ? ", " : "");
            append_visible(out, value_words(out->arena, &model->variables.items[i],
                                            value_in(model, solution, (int)i)));
        }
        append(out, name[stem] ? "]);\n" : ";\n");
    }
    append(out, "----------\n");
}

static void add_statistics(struct text *out, const struct result *result, uint64_t solutions)
{
    const struct statistics *statistics = &result->statistics;
    const char *const names[] = {"solutions", "nodes", "failures", "restarts", "propagations"};
    uint64_t counts[] = {solutions, statistics->nodes, statistics->failures, statistics->restarts,
                         statistics->propagations};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        text_add_format(out, "%%%%%%mzn-stat: %s=%llu\n", names[i], (unsigned long long)counts[i]);
    text_add_format(out, "%%%%%%mzn-stat: solveTime=%.6f\n%%%%%%mzn-stat-end\n",
                    statistics->seconds);
}

void flatzinc_result(const struct writer *writer, const struct result *result)
{
    struct text *out = writer->out;
    uint64_t solutions = writer->solutions;
    const pm_set *found[] = {result->solved.first, result->solved.second};
    for (size_t i = 0; i < 2 && found[i] && !writer->solutions; i++, solutions++)
        flatzinc_solution(out, result, found[i]);
    enum status status = result->status;
    bool is_complete = status == STATUS_UNIQUE || status == STATUS_OPTIMAL ||
                       (status == STATUS_MULTIPLE && result->mode == MODE_ALL);
    if (status == STATUS_INVALID || status == STATUS_UNSOLVABLE)
        append(out, status == STATUS_INVALID ? "=====ERROR=====\n" : "=====UNSATISFIABLE=====\n");
    else if (!solutions)
        append(out, "=====UNKNOWN=====\n");
    else if (is_complete && !result->solved.incomplete)
        append(out, "==========\n");
    if (result->workspace->budget.reached == LIMIT_SIZE)
        append(out, "% Integers beyond ±2,000,000,000 were not searched, and may hold other or "
                    "better solutions.\n");
    if (writer->style->stats)
        add_statistics(out, result, solutions);
}
