/* What the client gets for one task: its result as text, its messages, and its part in the status.
 */
#include "library/task.h"

enum { LEAST_FOR_WRITING = 16 << 20 };

struct report {
    struct client client;
    struct writer writer;
    struct result result;
    struct text messages, results, appendix;
    struct arena scratch; /* for one solution of --all at a time */
};

/* These formats hold nothing but puzzles, so they have no way to say that one is missing. */
static bool writes_definitions(const struct style *style)
{
    bool of_puzzles = style->mode == MODE_SHOW || style->mode == MODE_GENERATE;
    return style->format == FORMAT_YAML || style->format == FORMAT_SHORT ||
           (style->format == FORMAT_JSON && of_puzzles);
}

static void write_messages(struct report *report)
{
    struct text *out = &report->messages;
    const struct result *result = &report->result;
    bool colour = report->client.colour;
    const struct workspace *workspace = result->workspace;
    for (size_t i = 0; i < workspace->warnings.count; i++)
        write_diagnostic(out, &workspace->warnings.items[i], SEVERITY_WARNING, colour);
    if (result->status == STATUS_INVALID)
        write_diagnostic(out, &workspace->error, SEVERITY_ERROR, colour);
    bool is_flawed = result->status == STATUS_UNSOLVABLE || result->status == STATUS_MULTIPLE;
    if (is_flawed && report->writer.style->booklet) {
        const char *message =
            arena_format(out->arena, "%s has %s; --explain says more", result->name,
                         result->status == STATUS_MULTIPLE ? "several solutions" : "no solution");
        write_diagnostic(out, &(struct diagnostic){.message = message}, SEVERITY_WARNING, colour);
    }
    if (result->status == STATUS_UNKNOWN && workspace->budget.reached != LIMIT_INTERRUPT &&
        (writes_definitions(report->writer.style) || report->writer.style->booklet)) {
        enum limit reached = workspace->budget.reached;
        const char *limit = reached == LIMIT_TIME   ? "time"
                            : reached == LIMIT_SIZE ? "size"
                                                    : "memory";
        const char *message =
            arena_format(out->arena, "%s: the %s limit was reached", result->name, limit);
        write_diagnostic(out, &(struct diagnostic){.message = message}, SEVERITY_ERROR, colour);
    }
}

static void write_all(void *argument)
{
    struct report *report = argument;
    struct writer *writer = &report->writer;
    struct text empty = {.arena = &report->result.workspace->arena};
    report->messages = report->results = report->appendix = empty;
    describe_subject(&report->result, writer->style);
    writer->out = &report->results;
    write_result(writer, &report->result);
    if (style_has_appendix(writer->style)) {
        writer->out = &report->appendix;
        write_appendix(writer, &report->result);
    }
    write_messages(report);
}

/* Words a result, whatever limit it has reached. If that fails, the result is changed to say why.
 * False if there is no memory even for that. */
static bool compose(struct report *report, const struct task *task)
{
    struct result *result = &report->result;
    struct workspace *workspace = result->workspace;
    /* A puzzle that has used all its memory is still reported, so writing gets as much again. */
    struct budget *budget = &workspace->budget;
    if (budget->memory)
        budget->memory = budget->memory_used +
                         (budget->memory > LEAST_FOR_WRITING ? budget->memory : LEAST_FOR_WRITING);
    if (workspace_attempt(workspace, write_all, report))
        return true;
    budget->memory = 0;
    *result = (struct result){.mode = result->mode,
                              .name = result->name,
                              .plugin = result->plugin,
                              .workspace = workspace};
    task_mark_abandoned(task, result);
    return workspace_attempt(workspace, write_all, report);
}

static bool is_negative(const struct result *result)
{
    return result->status == STATUS_UNSOLVABLE || result->status == STATUS_NEAREST ||
           result->check.verdict == VERDICT_WRONG || failed_findings(result);
}

static void count_outcome(struct totals *totals, const struct result *result)
{
    totals->puzzles++;
    if (result->status == STATUS_INVALID)
        totals->invalid++;
    else if (result->workspace->budget.reached == LIMIT_INTERRUPT)
        totals->interrupted++;
    else if (met_a_limit(result))
        totals->limited++;
    else if (is_negative(result))
        totals->negative++;
}

pm_status run_status(const struct totals *totals, enum ending ending)
{
    if (ending == ENDING_REFUSED || totals->invalid)
        return PM_REFUSED;
    if (ending == ENDING_OUT_OF_MEMORY || totals->limited)
        return PM_LIMITED;
    return totals->negative ? PM_NEGATIVE : PM_ANSWERED;
}

static void send(const struct report *report, enum channel channel, const struct text *text)
{
    if (text->length)
        report->client.send(report->client.data, channel, text->bytes, text->length);
}

static bool on_solution(void *listener, const struct result *result)
{
    struct report *report = listener;
    struct text text = {.arena = &report->scratch};
    describe_subject(result, report->writer.style);
    report->writer.out = &text;
    write_solution(&report->writer, result);
    report->writer.out = NULL;
    send(report, CHANNEL_RESULTS, &text);
    arena_clear(&report->scratch);
    /* Writing can take far longer than finding. The engine sees a limit at its next step. */
    (void)budget_spend(&result->workspace->budget, (int64_t)text.length);
    return true;
}

enum ending task_perform(const struct run *run, const struct task *task, struct client client,
                         struct workspace *workspace, struct totals *totals)
{
    workspace->budget.seconds = run->options.seconds;
    workspace->budget.memory = run->options.memory;
    workspace->budget.interrupt = client.interrupt;
    workspace->budget.on_progress = client.on_progress;
    workspace->budget.listener = client.data;
    workspace_reset(workspace);
    struct report report = {.client = client,
                            .writer = {.style = &run->options.style,
                                       .position = task->position,
                                       .several = task->several},
                            .result.workspace = workspace,
                            .scratch.workspace = workspace};
    struct request request = run->options.request;
    request.on_solution = on_solution;
    if (report.writer.style->format == FORMAT_FLATZINC && request.mode == MODE_SOLVE)
        request.on_better = on_solution;
    request.listener = &report;
    request.guard = client.guard;
    task_answer(run, task, &request, &report.result);
    if (!compose(&report, task))
        return ENDING_OUT_OF_MEMORY;
    send(&report, CHANNEL_MESSAGES, &report.messages);
    send(&report, CHANNEL_RESULTS, &report.results);
    send(&report, CHANNEL_APPENDIX, &report.appendix);
    count_outcome(totals, &report.result);
    if (request.mode == MODE_GENERATE && report.result.status == STATUS_INVALID)
        return ENDING_REFUSED; /* the rest would only fail in the same way */
    return workspace->budget.reached == LIMIT_INTERRUPT ? ENDING_STOPPED : ENDING_NONE;
}
