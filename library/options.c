/* From each flag's text to its meaning. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "core/base/memo.h"
#include "core/base/random.h"
#include "library/run.h"

enum { MEGABYTE = 1024 * 1024, DEFAULT_MEGABYTES = 1024, MOST_JOBS = 1024 };

static _Noreturn void refuse_value(const struct arguments *arguments, const char *flag,
                                   const char *wanted)
{
    workspace_fail(arguments->workspace, "%s takes %s, not `%s`", flag, wanted,
                   given(arguments, flag));
}

/* Reads digits, and returns where they end. NULL if there are none, or too many. */
static const char *read_digits(const char *text, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !errno ? end : NULL;
}

static uint64_t whole_number(const struct arguments *arguments, const char *flag, uint64_t least,
                             uint64_t otherwise)
{
    if (!given(arguments, flag))
        return otherwise;
    uint64_t number;
    const char *end = read_digits(given(arguments, flag), &number);
    if (!end || *end || number < least)
        refuse_value(arguments, flag,
                     least ? "a whole number from 1 up" : "a whole number from 0 to 2^64 - 1");
    return number;
}

/* A number above zero that may have a fraction. */
static double amount(const struct arguments *arguments, const char *flag, const char *wanted,
                     double otherwise)
{
    if (!given(arguments, flag))
        return otherwise;
    char *end;
    double number = strtod(given(arguments, flag), &end);
    if (*end || !isfinite(number) || number <= 0)
        refuse_value(arguments, flag, wanted);
    return number;
}

static size_t memory_in_bytes(const struct arguments *arguments)
{
    double bytes = MEGABYTE * amount(arguments, "--memory", "a number of megabytes above 0",
                                     DEFAULT_MEGABYTES);
    if (bytes >= (double)(SIZE_MAX / 2))
        return SIZE_MAX / 2;
    return bytes < 1 ? 1 : (size_t)bytes; /* 0 would mean no limit */
}

static void read_shard(const struct arguments *arguments, struct options *options)
{
    options->shards = 1;
    if (!given(arguments, "--shard"))
        return;
    uint64_t shard;
    const char *rest = read_digits(given(arguments, "--shard"), &shard);
    rest = rest && *rest == '/' ? read_digits(rest + 1, &options->shards) : NULL;
    if (!rest || *rest || shard < 1 || shard > options->shards)
        refuse_value(arguments, "--shard", "I/N with I from 1 to N, such as 2/8");
    options->shard = shard - 1;
}

/* The place of a flag's value in "a, b or c", which lists an enum in its order from `first`. 0 if
 * the flag is not given. */
static int choice(const struct arguments *arguments, const char *flag, const char *words, int first)
{
    const char *value = given(arguments, flag);
    for (const char *word = words; value; first++) {
        size_t length = strcspn(word, ", ");
        if (strlen(value) == length && strncasecmp(value, word, length) == 0)
            return first;
        if (!word[length])
            refuse_value(arguments, flag, words);
        word += length + (word[length] == ',' ? strlen(", ") : strlen(" or "));
    }
    return 0;
}

static const char *pair(const struct arguments *arguments, const char *flag, const char *form,
                        const char *value)
{
    if (value && (!strchr(value, '=') || *value == '='))
        workspace_fail(arguments->workspace, "%s takes %s, not `%s`", flag, form, value);
    return value;
}

static enum mode read_mode(const struct arguments *arguments)
{
    const struct flag *chosen = NULL;
    for (size_t id = 0; id < flag_count; id++) {
        if (!arguments->values[id] || flags[id].mode == MODE_SOLVE)
            continue;
        if (chosen)
            workspace_fail(arguments->workspace, "%s and %s are both modes; choose one",
                           chosen->name, flags[id].name);
        chosen = &flags[id];
    }
    const char *hint = given(arguments, "--hint");
    if (!hint || !*hint)
        return chosen ? chosen->mode : given(arguments, "--booklet") ? MODE_SHOW : MODE_SOLVE;
    if (strcmp(hint, "nudge") != 0)
        refuse_value(arguments, "--hint", "`=nudge` or nothing");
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

static void check_flags_suit(const struct arguments *arguments, enum mode mode)
{
    for (size_t id = 0; id < flag_count; id++) {
        const struct flag *flag = &flags[id];
        if (arguments->values[id] && flag->only_with && !(flag->only_with >> mode & 1))
            workspace_fail(arguments->workspace, "%s applies only to %s", flag->name,
                           list_modes(&arguments->workspace->arena, flag->only_with));
        if (arguments->values[id] && flag->not_with >> mode & 1)
            workspace_fail(arguments->workspace, "%s does not apply to %s", flag->name,
                           mode_flag(mode));
    }
}

static struct style read_style(const struct arguments *arguments, enum mode mode)
{
    struct style style = {.mode = mode, .stats = given(arguments, "--stats") != NULL};
    style.booklet = given(arguments, "--booklet") != NULL;
    const char *name = given(arguments, "--format");
    const char *path = given(arguments, "--output");
    style.format =
        choice(arguments, "--format", "text, json, html, svg, yaml, short or flatzinc", 0);
    if (!name && path && names_other_format(path))
        workspace_fail(arguments->workspace,
                       "cannot write %s: %s is not among the formats. Use .txt, .json, .html or "
                       ".svg (a browser prints those two as PDF), or --format",
                       path, strrchr(path, '.'));
    if (!name && !(path && format_of_path(path, &style.format)))
        style.format = style.booklet           ? FORMAT_HTML
                       : mode == MODE_GENERATE ? FORMAT_YAML
                                               : FORMAT_TEXT;
    style.booklet |= mode == MODE_GENERATE && style.format == FORMAT_HTML;
    style.title = given(arguments, "--title");
    if (style.title && !style.booklet)
        workspace_fail(arguments->workspace, "--title names a booklet; add --booklet");
    const char *refusal = style_refusal(&style);
    if (refusal && !name && path)
        workspace_fail(arguments->workspace,
                       "%s. The extension of %s picked it; --format overrides", refusal, path);
    if (refusal)
        workspace_fail(arguments->workspace, "%s", refusal);
    return style;
}

static bool wants_searches(const struct arguments *arguments)
{
    const char *what = given(arguments, "--compare");
    if (what && *what && strcasecmp(what, "search") != 0)
        refuse_value(arguments, "--compare", "`=search` or nothing");
    return what && *what;
}

static enum lookahead read_lookahead(const struct arguments *arguments)
{
    enum lookahead lookahead = choice(arguments, "--lookahead", "none, forward or arc", LOOK_NONE);
    if ((lookahead || wants_searches(arguments)) && given(arguments, "--techniques"))
        workspace_fail(arguments->workspace,
                       "--techniques does not apply to %s, which has filters of its own",
                       lookahead ? "--lookahead" : "--compare=search");
    if (lookahead) /* the textbook learns no weights */
        choice(arguments, "--branching", "input, smallest or degree", 0);
    return lookahead;
}

static struct request read_request(const struct arguments *arguments, const struct style *style)
{
    return (struct request){
        .mode = style->mode,
        .why = pair(arguments, "--why", "CELL=VALUE", given(arguments, "--why")),
        .techniques = given(arguments, "--techniques"),
        .branching = choice(arguments, "--branching", "weighted, smallest, input or degree", 0),
        .lookahead = read_lookahead(arguments),
        .of_searches = wants_searches(arguments),
        .required = choice(arguments, "--require", "bounds or domain", CONSISTENCY_BOUNDS),
        .strategy = given(arguments, "--strategy"),
        .no_memo = given(arguments, "--no-memo") != NULL,
        .shortest = given(arguments, "--shortest") != NULL,
        .limit = whole_number(arguments, "--limit", 1, 0),
        .needs = given(arguments, "--needs"),
        .level = choice(arguments, "--level", "easy, medium, hard, expert or extreme", PM_EASY),
        .seed = whole_number(arguments, "--seed", 0, 0),
        .with_solution = style_has_appendix(style),
    };
}

/* Nine digits at most, so that it is easy to copy. */
static uint64_t pick_seed(void)
{
    uint64_t moment = (uint64_t)(clock_seconds() * 1e9);
    return scramble(scramble(moment) ^ (uint64_t)getpid()) % 1000000000;
}

/* Each puzzle depends on all those before it, so they are made in order, in one place. */
static void keep_distinct(const struct arguments *arguments, struct options *options)
{
    struct workspace *workspace = arguments->workspace;
    if (given(arguments, "--shard"))
        workspace_fail(workspace,
                       "--distinct does not go with --shard, as no shard sees the others' puzzles");
    options->jobs = 1;
    options->request.seen = NEW(&workspace->arena, struct memo, 1);
    options->request.seen->entries.workspace = workspace;
}

static struct options options_from(const struct arguments *arguments)
{
    enum mode mode = read_mode(arguments);
    check_flags_suit(arguments, mode);
    for (size_t i = 0; i < arguments->settings.count; i++)
        pair(arguments, "--set", "KEY=VALUE", arguments->settings.items[i]);

    struct options options = {.inputs = arguments->inputs,
                              .settings = {arguments->settings.items, arguments->settings.count}};
    options.how_many = whole_number(arguments, "--generate", 1, 0);
    options.style = read_style(arguments, mode);
    options.request = read_request(arguments, &options.style);
    const char *output = given(arguments, "--output");
    options.output = output && strcmp(output, "-") != 0 ? output : NULL;
    options.picked_seed = options.how_many && !given(arguments, "--seed");
    if (options.picked_seed)
        options.request.seed = pick_seed();
    read_shard(arguments, &options);
    uint64_t jobs = whole_number(arguments, "--jobs", 1, 0);
    options.jobs = jobs < MOST_JOBS ? (size_t)jobs : MOST_JOBS;
    if (given(arguments, "--distinct"))
        keep_distinct(arguments, &options);
    options.seconds = amount(arguments, "--timeout", "a number of seconds above 0", 0);
    options.memory = memory_in_bytes(arguments);
    return options;
}

void run_prepare(struct run *run, const struct arguments *arguments, bool has_input)
{
    struct workspace *workspace = arguments->workspace;
    run->options = options_from(arguments);
    run->options.has_designs = run->options.how_many && has_input;
    run->plugin_name = given(arguments, "--plugin");
    /* Reading the settings here also reports a bad one once, rather than for every puzzle. */
    if (run->options.settings.count) {
        const char *name = definition_plugin(read_settings(workspace, run->options.settings));
        run->plugin_name = run->plugin_name ? run->plugin_name : name;
    }
    if (run->plugin_name)
        run->plugin = loader_get(run->loader, workspace, run->plugin_name);
    else if (run->options.how_many && !has_input)
        workspace_fail(workspace, "--generate needs --plugin, or a file with a design. %s",
                       describe_plugins(&workspace->arena));
}

void tell_seed(const struct run *run)
{
    if (run->options.picked_seed)
        tell(run->client, TELL_NOTE, "using --seed %" PRIu64, run->options.request.seed);
}
