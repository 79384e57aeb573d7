/* The help pages. A plugin's page is made from the plugin itself, so it cannot go out of date. */
#include "library/help.h"

#include <string.h>

#include "core/moves/strategy.h"
#include "library/generate/generation.h"
#include "library/puzzle/game.h"
#include "library/puzzle/player.h"

enum { PAGE_WIDTH = 80, TERM_INDENT = 2, MEANING_INDENT = 22 };

const char usage[] = "Usage: solve [--plugin NAME] [MODE] [OPTION...] INPUT...\n"
                     "\n"
                     "  solve puzzle.yaml\n"
                     "  solve --plugin countdown 7 8 50 8 1 3 923\n"
                     "  solve puzzle.yaml --explain -o lesson.html\n"
                     "  solve --plugin kakuro --generate 12 -o booklet.html\n";

/* A term, and beside it its meaning, folded to the page. */
static void add_entry(struct text *out, const char *term, const char *meaning)
{
    text_add_format(out, "%*s%s", TERM_INDENT, "", term);
    int column = TERM_INDENT + (int)strlen(term);
    int gap = MEANING_INDENT - column;
    for (const char *word = meaning ? meaning : ""; *(word += strspn(word, " \n"));) {
        int length = (int)strcspn(word, " \n");
        if (gap < 1 || (column > MEANING_INDENT && column + gap + length > PAGE_WIDTH)) {
            text_add(out, "\n");
            column = 0;
            gap = MEANING_INDENT;
        }
        text_add_format(out, "%*s%.*s", gap, "", length, word);
        column += gap + length;
        gap = 1;
        word += length;
    }
    text_add(out, "\n");
}

static void add_flag(struct text *out, const struct flag *flag)
{
    if (flag->heading)
        text_add_format(out, "\n%s\n", flag->heading);
    struct text term = {.arena = out->arena};
    if (flag->letter)
        text_add_format(&term, "-%c, ", flag->letter);
    text_add(&term, flag->name);
    if (flag->value)
        text_add_format(&term, " %s", flag->value);
    add_entry(out, text_string(&term), flag->help);
}

static void help_command(struct text *out)
{
    text_add(out, usage);
    text_add(out, "\nAn INPUT is a file of one or many puzzles, - for standard input, or a puzzle\n"
                  "in its plugin's short form. With no INPUT, --set gives the definition.\n");
    for (size_t id = 0; id < flag_count; id++)
        add_flag(out, &flags[id]);
    text_add(out, "\nExit status\n");
    add_entry(out, "0", "every puzzle got its answer");
    add_entry(out, "1", "no solution, only a near one, a mistake or a failed test");
    add_entry(out, "2", "bad usage, bad input, or a failure to write");
    add_entry(out, "3", "a time or memory limit was reached");
    add_entry(out, "130", "interrupted");
}

/* Takes the next line off `rest`. */
static char *next_line(struct arena *arena, const char **rest)
{
    size_t length = strcspn(*rest, "\n");
    char *line = arena_string(arena, *rest, length);
    *rest += length + ((*rest)[length] == '\n');
    return line;
}

/* `keys` has the form of pm_plugin.keys. */
static void add_keys(struct text *out, const char *keys)
{
    while (keys && *keys) {
        char *meaning = next_line(out->arena, &keys);
        char *spellings = strsep(&meaning, ":");
        struct text term = {.arena = out->arena};
        while (spellings) {
            text_add(&term, term.length ? ", " : "");
            text_add(&term, strsep(&spellings, "|"));
        }
        add_entry(out, text_string(&term), meaning);
    }
}

static void add_all_keys(struct text *out, const pm_plugin *plugin)
{
    text_add(out, "\nKeys\n");
    add_entry(out, "puzzle", arena_format(out->arena, "%s, in place of --plugin", plugin->name));
    add_entry(out, "name", "what results call this puzzle");
    add_keys(out, plugin->keys);
    if (!plugin->moves || !keys_include(plugin->keys ? plugin->keys : "", "answer"))
        add_keys(out, plugin->moves ? answer_key : player_keys);
    if (!plugin->generator)
        return;
    pm_generator generator;
    puzzle_adopt(puzzle_new(out->arena->workspace, plugin), &generator, sizeof generator,
                 plugin->generator, "pm_generator");
    if (generator.keys || plugin->moves)
        text_add(out, "\nKeys to --set for --generate\n");
    add_keys(out, generator.keys);
    add_keys(out, plugin->moves ? deal_keys : NULL);
}

static void add_techniques(struct text *out, const struct model *model)
{
    if (model->ladder.count)
        text_add(out, "\nTechniques, easiest first\n");
    for (size_t i = 0; i < model->ladder.count; i++) {
        const pm_technique *technique = model->ladder.items[i];
        add_entry(out, technique->name,
                  arena_format(out->arena, "(%s) %s", level_name(technique->level),
                               technique->summary ? technique->summary : ""));
    }
}

static void add_strategies(struct text *out, const pm_puzzle *puzzle)
{
    if (!puzzle->game)
        return;
    const struct game *game = &puzzle->game->game;
    text_add(out, "\nStrategies; the default picks one that suits the puzzle\n");
    for (size_t i = 0; i < strategy_count(game); i++)
        add_entry(out, strategy_at(game, i).name, strategy_at(game, i).summary);
}

/* Techniques come with constraints, so only a puzzle that has been built can list them. */
static void add_example(struct text *out, const pm_plugin *plugin)
{
    struct workspace *workspace = out->arena->workspace;
    pm_puzzle *puzzle = puzzle_new(workspace, plugin);
    const char *file = arena_format(out->arena, "the example of the plugin %s", plugin->name);
    puzzle_build(puzzle, read_string(workspace, file, plugin->example));
    if (puzzle->model->variables.count)
        text_add_format(out, "\nA CELL is named like %s.\n",
                        puzzle->model->variables.items[0].name);
    add_techniques(out, puzzle->model);
    add_strategies(out, puzzle);
    text_add(out, "\nExample\n");
    for (const char *rest = plugin->example; *rest;)
        text_add_format(out, "  %s\n", next_line(out->arena, &rest));
}

/* `name` is what --plugin was given. */
static void help_plugin(struct text *out, const pm_plugin *plugin, const char *name)
{
    text_add_format(out, "%s: %s\n\n", plugin->name,
                    plugin->summary ? plugin->summary : "a puzzle");
    text_add_format(out, "Usage: solve --plugin %s [MODE] [OPTION...] INPUT...\n", name);
    add_all_keys(out, plugin);
    if (plugin->example)
        add_example(out, plugin);
    text_add(out, "\n`solve --help` lists the modes and options.\n");
}

struct listed {
    struct text *out;
    struct loader *loader;
    const char *name;
};

static void list_one(void *argument)
{
    const struct listed *listed = argument;
    const pm_plugin *plugin =
        loader_get(listed->loader, listed->out->arena->workspace, listed->name);
    if (plugin->summary)
        text_add_format(listed->out, "%-12s %s\n", listed->name, plugin->summary);
    else
        text_add_format(listed->out, "%s\n", listed->name);
}

/* A plugin that cannot be loaded is left out, with a note that says why. */
static void help_list_plugins(struct text *out, const struct run *run)
{
    struct workspace *workspace = out->arena->workspace;
    struct strings names = plugin_names(out->arena);
    if (!names.count)
        tell(run->client, TELL_NOTE, "%s", describe_plugins(out->arena));
    for (size_t i = 0; i < names.count; i++) {
        if (workspace_attempt(workspace, list_one,
                              &(struct listed){out, run->loader, names.items[i]}))
            continue;
        if (!workspace->error.message)
            workspace_abandon(workspace);
        tell(run->client, TELL_NOTE, "%s", workspace->error.message);
        workspace->error = (struct diagnostic){0};
    }
}

bool help_answer(struct text *out, const struct run *run, const struct arguments *arguments)
{
    const char *name = given(arguments, "--plugin");
    const char *format = given(arguments, "--format");
    if (given(arguments, "--help") && name)
        help_plugin(out, loader_get(run->loader, arguments->workspace, name), name);
    else if (given(arguments, "--help"))
        help_command(out);
    else if (!given(arguments, "--version") && !given(arguments, "--list-plugins"))
        return false;
    else if (format && strcmp(format, "text") != 0)
        workspace_fail(arguments->workspace, "--version and --list-plugins write only text");
    else if (given(arguments, "--version"))
        text_add(out, "solve (Pencilmark) " PENCILMARK_VERSION "\n");
    else
        help_list_plugins(out, run);
    return true;
}
