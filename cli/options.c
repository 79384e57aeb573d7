/* From each flag's text to its meaning. */
#include "cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MEGABYTE = 1024 * 1024, DEFAULT_MEGABYTES = 1024, MOST_JOBS = 1024 };

struct parser {
    struct workspace *workspace;
    const char *const *values;
};

static _Noreturn void refuse_value(const struct parser *parser, enum flag_id id, const char *wanted)
{
    workspace_fail(parser->workspace, "%s takes %s, not `%s`", flags[id].name, wanted,
                   parser->values[id]);
}

/* Reads digits, and returns where they end. NULL if there are none, or too many. */
static const char *read_digits(const char *text, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !errno ? end : NULL;
}

static uint64_t whole_number(const struct parser *parser, enum flag_id id, uint64_t least,
                             uint64_t otherwise)
{
    if (!parser->values[id])
        return otherwise;
    uint64_t number;
    const char *end = read_digits(parser->values[id], &number);
    if (!end || *end || number < least)
        refuse_value(parser, id,
                     least ? "a whole number from 1 up" : "a whole number from 0 to 2^64 - 1");
    return number;
}

/* A number above zero that may have a fraction. */
static double amount(const struct parser *parser, enum flag_id id, const char *wanted,
                     double otherwise)
{
    if (!parser->values[id])
        return otherwise;
    char *end;
    double number = strtod(parser->values[id], &end);
    if (*end || !isfinite(number) || number <= 0)
        refuse_value(parser, id, wanted);
    return number;
}

static size_t memory_in_bytes(const struct parser *parser)
{
    double bytes =
        MEGABYTE * amount(parser, FLAG_MEMORY, "a number of megabytes above 0", DEFAULT_MEGABYTES);
    if (bytes >= (double)(SIZE_MAX / 2))
        return SIZE_MAX / 2;
    return bytes < 1 ? 1 : (size_t)bytes; /* 0 would mean no limit */
}

static void read_shard(const struct parser *parser, struct options *options)
{
    options->shards = 1;
    if (!parser->values[FLAG_SHARD])
        return;
    uint64_t shard;
    const char *rest = read_digits(parser->values[FLAG_SHARD], &shard);
    rest = rest && *rest == '/' ? read_digits(rest + 1, &options->shards) : NULL;
    if (!rest || *rest || shard < 1 || shard > options->shards)
        refuse_value(parser, FLAG_SHARD, "I/N with I from 1 to N, such as 2/8");
    options->shard = shard - 1;
}

static enum branching read_branching(const struct parser *parser)
{
    const char *value = parser->values[FLAG_BRANCHING];
    if (!value || strcasecmp(value, "weighted") == 0)
        return BRANCH_WEIGHTED;
    if (strcasecmp(value, "smallest") == 0)
        return BRANCH_SMALLEST;
    if (strcasecmp(value, "input") == 0)
        return BRANCH_INPUT;
    refuse_value(parser, FLAG_BRANCHING, "weighted, smallest or input");
}

static pm_level read_level(const struct parser *parser)
{
    if (!parser->values[FLAG_LEVEL])
        return 0;
    for (pm_level level = PM_EASY; level <= PM_EXTREME; level++)
        if (strcasecmp(parser->values[FLAG_LEVEL], level_name(level)) == 0)
            return level;
    refuse_value(parser, FLAG_LEVEL, "easy, medium, hard, expert or extreme");
}

static void check_pair(const struct parser *parser, enum flag_id id, const char *value)
{
    if (value && (!strchr(value, '=') || *value == '='))
        workspace_fail(parser->workspace, "%s takes %s, not `%s`", flags[id].name, flags[id].value,
                       value);
}

static enum mode read_mode(const struct parser *parser)
{
    const struct flag *chosen = NULL;
    for (int id = 0; id < FLAG_TOTAL; id++) {
        if (!parser->values[id] || flags[id].mode == MODE_SOLVE)
            continue;
        if (chosen)
            workspace_fail(parser->workspace, "%s and %s are both modes; choose one", chosen->name,
                           flags[id].name);
        chosen = &flags[id];
    }
    const char *hint = parser->values[FLAG_HINT];
    if (!hint || !*hint)
        return chosen ? chosen->mode : MODE_SOLVE;
    if (strcmp(hint, "nudge") != 0)
        refuse_value(parser, FLAG_HINT, "`=nudge` or nothing");
    return MODE_NUDGE;
}

static const char *list_modes(struct arena *arena, unsigned modes)
{
    struct text text = {.arena = arena};
    size_t count = (size_t)__builtin_popcount(modes);
    for (size_t i = 0; modes; modes &= modes - 1) {
        text_add_separator(&text, i++, count, " or ");
        text_add(&text, mode_flag((enum mode)__builtin_ctz(modes)));
    }
    return text_string(&text);
}

static void check_flags_suit(const struct parser *parser, enum mode mode)
{
    for (int id = 0; id < FLAG_TOTAL; id++) {
        const struct flag *flag = &flags[id];
        if (parser->values[id] && flag->only_with && !(flag->only_with >> mode & 1))
            workspace_fail(parser->workspace, "%s applies only to %s", flag->name,
                           list_modes(&parser->workspace->arena, flag->only_with));
        if (parser->values[id] && flag->not_with >> mode & 1)
            workspace_fail(parser->workspace, "%s does not apply to %s", flag->name,
                           mode_flag(mode));
    }
}

static struct style read_style(const struct parser *parser, enum mode mode)
{
    struct style style = {.mode = mode, .stats = parser->values[FLAG_STATS] != NULL};
    const char *name = parser->values[FLAG_FORMAT];
    const char *path = parser->values[FLAG_OUTPUT];
    if (name && !format_named(name, &style.format))
        refuse_value(parser, FLAG_FORMAT, "text, json, html, svg, yaml or short");
    if (!name && !(path && format_of_path(path, &style.format)))
        style.format = mode == MODE_GENERATE ? FORMAT_YAML : FORMAT_TEXT;
    const char *refusal = style_refusal(&style);
    if (refusal && !name && path)
        workspace_fail(parser->workspace, "%s. The extension of %s picked it; --format overrides",
                       refusal, path);
    if (refusal)
        workspace_fail(parser->workspace, "%s", refusal);
    return style;
}

static struct request read_request(const struct parser *parser, const struct style *style)
{
    check_pair(parser, FLAG_WHY, parser->values[FLAG_WHY]);
    return (struct request){
        .mode = style->mode,
        .why = parser->values[FLAG_WHY],
        .techniques = parser->values[FLAG_TECHNIQUES],
        .branching = read_branching(parser),
        .strategy = parser->values[FLAG_STRATEGY],
        .no_memo = parser->values[FLAG_NO_MEMO] != NULL,
        .limit = whole_number(parser, FLAG_LIMIT, 1, 0),
        .needs = parser->values[FLAG_NEEDS],
        .level = read_level(parser),
        .seed = whole_number(parser, FLAG_SEED, 0, 0),
        .with_solution = style_has_appendix(style),
    };
}

struct options options_from(struct workspace *workspace, const struct arguments *arguments)
{
    const struct parser parser = {workspace, arguments->values};
    enum mode mode = read_mode(&parser);
    check_flags_suit(&parser, mode);
    for (size_t i = 0; i < arguments->settings.count; i++)
        check_pair(&parser, FLAG_SET, arguments->settings.items[i]);

    struct options options = {.inputs = arguments->inputs, .settings = arguments->settings};
    options.how_many = whole_number(&parser, FLAG_GENERATE, 1, 0);
    if (mode == MODE_GENERATE && options.inputs.count)
        workspace_fail(workspace, "--generate reads no input, but was given `%s`; use --set",
                       options.inputs.items[0]);
    options.style = read_style(&parser, mode);
    options.request = read_request(&parser, &options.style);
    const char *output = arguments->values[FLAG_OUTPUT];
    options.output = output && strcmp(output, "-") != 0 ? output : NULL;
    options.has_seed = arguments->values[FLAG_SEED] != NULL;
    read_shard(&parser, &options);
    uint64_t jobs = whole_number(&parser, FLAG_JOBS, 1, 0);
    options.jobs = jobs < MOST_JOBS ? (size_t)jobs : MOST_JOBS;
    options.seconds = amount(&parser, FLAG_TIMEOUT, "a number of seconds above 0", 0);
    options.memory = memory_in_bytes(&parser);
    return options;
}
