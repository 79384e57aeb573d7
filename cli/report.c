/* From a result to the texts for each channel. */
#include "cli/report.h"

#include <unistd.h>

#include "cli/console.h"

enum { LEAST_FOR_WRITING = 16 << 20 };

struct draft {
    struct report *report;
    struct writer *writer;
    const struct result *result;
};

/* These formats hold nothing but puzzles, so they have no way to say that one is missing. */
static bool writes_definitions(const struct style *style)
{
    bool of_puzzles = style->mode == MODE_SHOW || style->mode == MODE_GENERATE;
    return style->format == FORMAT_YAML || style->format == FORMAT_SHORT ||
           (style->format == FORMAT_JSON && of_puzzles);
}

static void write_limit(struct text *out, const struct result *result)
{
    bool of_time = result->workspace->budget.reached == LIMIT_TIME;
    struct diagnostic limit = {.message = arena_format(out->arena, "%s: the %s limit was reached",
                                                       result->name, of_time ? "time" : "memory")};
    write_diagnostic(out, &limit, SEVERITY_ERROR, wants_colour(STDERR_FILENO));
}

static void write_messages(struct text *out, const struct style *style, const struct result *result)
{
    const struct workspace *workspace = result->workspace;
    for (size_t i = 0; i < workspace->warnings.count; i++)
        write_diagnostic(out, &workspace->warnings.items[i], SEVERITY_WARNING,
                         wants_colour(STDERR_FILENO));
    if (result->status == STATUS_INVALID)
        write_diagnostic(out, &workspace->error, SEVERITY_ERROR, wants_colour(STDERR_FILENO));
    if (result->status == STATUS_UNKNOWN && workspace->budget.reached != LIMIT_INTERRUPT &&
        writes_definitions(style))
        write_limit(out, result);
}

static void write_all(void *argument)
{
    const struct draft *draft = argument;
    struct report *report = draft->report;
    struct writer *writer = draft->writer;
    struct text empty = {.arena = &draft->result->workspace->arena};
    *report = (struct report){empty, empty, empty};
    describe_subject(draft->result, writer->style);
    writer->out = &report->results;
    write_result(writer, draft->result);
    if (style_has_appendix(writer->style)) {
        writer->out = &report->appendix;
        write_appendix(writer, draft->result);
    }
    write_messages(&report->messages, writer->style, draft->result);
}

bool report_compose(struct report *report, struct writer *writer, const struct task *task,
                    struct result *result)
{
    struct workspace *workspace = result->workspace;
    /* A puzzle that has used all its memory is still reported, so writing gets as much again. */
    struct budget *budget = &workspace->budget;
    if (budget->memory)
        budget->memory = budget->memory_used +
                         (budget->memory > LEAST_FOR_WRITING ? budget->memory : LEAST_FOR_WRITING);
    struct draft draft = {report, writer, result};
    if (workspace_attempt(workspace, write_all, &draft))
        return true;
    budget->memory = 0;
    *result = (struct result){.mode = result->mode,
                              .name = result->name,
                              .plugin = result->plugin,
                              .workspace = workspace};
    task_mark_abandoned(task, result);
    return workspace_attempt(workspace, write_all, &draft);
}

static bool is_negative(const struct result *result)
{
    return result->status == STATUS_UNSOLVABLE || result->status == STATUS_NEAREST ||
           result->check.verdict == VERDICT_WRONG || failed_findings(result);
}

void tally_count(struct tally *tally, const struct result *result)
{
    tally->puzzles++;
    if (result->status == STATUS_INVALID)
        tally->invalid++;
    else if (result->workspace->budget.reached == LIMIT_INTERRUPT)
        tally->interrupted++;
    else if (met_a_limit(result))
        tally->limited++;
    else if (is_negative(result))
        tally->negative++;
}
