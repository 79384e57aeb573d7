/* The JSON keys that both kinds of puzzle share. */
#include "formats/write/json/json.h"
#include "formats/write/json/syntax.h"
#include "formats/write/wording.h"

static const char *const statuses[] = {
    [STATUS_UNIQUE] = "unique",   [STATUS_MULTIPLE] = "multiple",     [STATUS_SOLVED] = "solved",
    [STATUS_NEAREST] = "nearest", [STATUS_UNSOLVABLE] = "unsolvable", [STATUS_UNKNOWN] = "unknown",
    [STATUS_INVALID] = "invalid", [STATUS_OPTIMAL] = "optimal",
};
static const char *const verdicts[] = {
    [VERDICT_SOLVED] = "solved", [VERDICT_VALID] = "valid", [VERDICT_WRONG] = "wrong"};
static const char *const limits[] = {[LIMIT_TIME] = "time",
                                     [LIMIT_MEMORY] = "memory",
                                     [LIMIT_INTERRUPT] = "interrupt",
                                     [LIMIT_SIZE] = "size"};

static void open_result(struct text *out, const struct result *result)
{
    append_char(out, '{');
    json_string(out, "name", result->name);
    json_string(out, "plugin", result->plugin);
}

static void add_diagnostic(struct text *out, const struct diagnostic *diagnostic)
{
    append_char(out, '{');
    json_string(out, "file", diagnostic->file);
    json_count_or_null(out, "line", (uint64_t)diagnostic->line, diagnostic->line > 0);
    json_count_or_null(out, "column", (uint64_t)diagnostic->column, diagnostic->column > 0);
    json_string(out, "message", diagnostic->message);
    append_char(out, '}');
}

static void add_warnings(struct text *out, const struct workspace *workspace)
{
    json_open(out, "warnings", '[');
    for (size_t index = 0; index < workspace->warnings.count; index++) {
        json_item(out);
        add_diagnostic(out, &workspace->warnings.items[index]);
    }
    append_char(out, ']');
}

static void add_findings(struct text *out, const struct result *result)
{
    if (result->status != STATUS_UNKNOWN || failed_findings(result))
        json_bool(out, "passed", failed_findings(result) == 0);
    json_open(out, "findings", '[');
    for (size_t index = 0; index < result->findings.count; index++) {
        const struct finding *finding = &result->findings.items[index];
        json_open_item(out);
        json_string(out, "subject", finding->subject);
        json_bool(out, "passed", finding->passed);
        if (finding->has_strength)
            json_bool(out, "domain_consistent", finding->consistency == CONSISTENCY_DOMAIN);
        if (finding->is_technique) {
            json_string(out, "consistency", consistency_name(finding->consistency));
            json_key(out, "pruned");
            append(out, finding->has_strength ? decimal(out->arena, finding->pruned, 4) : "null");
        }
        json_count(out, "trials", finding->trials);
        json_string(out, "text", finding->text);
        append_char(out, '}');
    }
    append_char(out, ']');
}

static void add_statistics(struct text *out, const struct statistics *statistics)
{
    json_open(out, "stats", '{');
    json_count(out, "nodes", statistics->nodes);
    if (statistics->assigns)
        json_count(out, "assignments", statistics->assignments);
    json_count(out, "failures", statistics->failures);
    json_count(out, "restarts", statistics->restarts);
    json_count(out, "propagations", statistics->propagations);
    json_count(out, "memo_hits", statistics->memo_hits);
    json_count(out, "memo_entries", statistics->memo_entries);
    json_key(out, "seconds");
    append(out, decimal(out->arena, statistics->seconds, 6));
    append_char(out, '}');
}

static void add_answer(struct text *out, const struct result *result)
{
    if (result->check.verdict)
        json_string(out, "verdict", verdicts[result->check.verdict]);
    if (result->message)
        json_string(out, "message", result->message);
    if (result->solved.count)
        json_string(out, "count", result->solved.count);
    if (result->solved.incomplete ||
        (result->trace && (result->trace->incomplete || result->status == STATUS_UNKNOWN)))
        json_bool(out, "complete", false);
    if (result->mode == MODE_VERIFY)
        add_findings(out, result);
    if (result->subject)
        (is_move_puzzle(result) ? json_moves_keys : json_marks_keys)(out, result);
}

void json_solution(struct text *out, const struct result *result)
{
    open_result(out, result);
    (is_move_puzzle(result) ? json_moves_solution : json_marks_solution)(out, result);
    append(out, "}\n");
}

void json_result(struct text *out, const struct result *result, bool stats)
{
    const struct workspace *workspace = result->workspace;
    open_result(out, result);
    if (result->status)
        json_string(out, "status", statuses[result->status]);
    if (result->solved.printed)
        json_string(out, "printed_status", statuses[result->solved.printed]);
    if (met_a_limit(result))
        json_string(out, "limit", limits[workspace->budget.reached]);
    if (result->status == STATUS_INVALID) {
        json_key(out, "error");
        add_diagnostic(out, &workspace->error);
    } else {
        add_answer(out, result);
    }
    if (result->definition)
        json_own_keys(out, result->definition);
    if (workspace->warnings.count)
        add_warnings(out, workspace);
    if (stats)
        add_statistics(out, &result->statistics);
    append(out, "}\n");
}
