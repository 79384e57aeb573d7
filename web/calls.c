/* The plugins and a puzzle's board, described for the page's script. */
#include "web/calls.h"

#include <string.h>

#include "core/engine/marks.h"
#include "formats/read/read.h"
#include "formats/write/html/html.h"
#include "formats/write/json/syntax.h"
#include "library/plugin/platform.h"
#include "library/puzzle/puzzle.h"
#include "web/built_in.h"

struct question {
    const char *kind, *definition;
    struct text json;
};

static pm_status answer(void (*work)(void *), struct question question, pm_listener *listener)
{
    struct workspace workspace = {0};
    workspace_reset(&workspace);
    question.json.arena = &workspace.arena;
    bool done = workspace_attempt(&workspace, work, &question);
    const char *fault = workspace.error.message ? workspace.error.message : "out of memory";
    const char *words = done ? question.json.bytes : fault;
    listener(NULL, done ? PM_RESULTS : PM_MESSAGES, words,
             done ? question.json.length : strlen(fault));
    workspace_destroy(&workspace);
    return done ? PM_ANSWERED : PM_REFUSED;
}

static void describe_kinds(void *argument)
{
    struct text *json = &((struct question *)argument)->json;
    append_char(json, '[');
    for (const pm_plugin *const *each = built_in_plugins; *each; each++) {
        const pm_plugin *plugin = *each;
        const pm_generator *generator = plugin->generator;
        json_open_item(json);
        json_string(json, "name", plugin->name);
        json_string(json, "title", plugin->title);
        json_string(json, "summary", plugin->summary);
        json_string(json, "rules", plugin->rules ? plugin->rules : plugin->summary);
        json_string(json, "example", plugin->example);
        json_bool(json, "moves", plugin->moves);
        json_string(json, "shape", !generator ? NULL : generator->keys ? generator->keys : "");
        append_char(json, '}');
    }
    append_char(json, ']');
}

pm_status web_kinds(pm_listener *listener)
{
    return answer(describe_kinds, (struct question){0}, listener);
}

static void add_picture(struct text *json, pm_puzzle *puzzle, const pm_set *start)
{
    if (puzzle->plugin->draw)
        puzzle->plugin->draw(puzzle, puzzle->data);
    struct board board = board_of_marks(&puzzle->subject, start);
    board.start = start;
    struct text html = {.arena = json->arena};
    html_board(&html, &board);
    html_relations(&html, &puzzle->subject);
    json_string(json, "picture", text_string(&html));
}

static void add_clues(struct text *json, const struct model *model)
{
    json_open(json, "clues", '[');
    for (size_t index = 0; index < model->constraints.count; index++)
        json_string_item(json, model->constraints.items[index]->base.name);
    append_char(json, ']');
    json_open(json, "scopes", '[');
    for (size_t index = 0; index < model->constraints.count; index++) {
        const struct constraint *constraint = model->constraints.items[index];
        json_item(json);
        append_char(json, '[');
        for (size_t place = 0; place < constraint->base.count; place++) {
            json_item(json);
            append_number(json, constraint->scope[place]);
        }
        append_char(json, ']');
    }
    append_char(json, ']');
}

static void add_position(struct text *json, const struct model *model)
{
    json_open(json, "entries", '[');
    for (size_t index = 0; index < model->variables.count; index++) {
        const struct variable *variable = &model->variables.items[index];
        bool entered = variable->entry && !variable->given;
        json_string_item(json, entered ? arena_format(json->arena, "%d", variable->value) : "");
    }
    append_char(json, ']');
    json_open(json, "marks", '[');
    for (size_t index = 0; index < model->variables.count; index++) {
        const pm_domain *marks = model->variables.items[index].marks;
        json_string_item(json, marks ? runs_for_script(json->arena, marks, NULL) : "");
    }
    append_char(json, ']');
}

static void describe_board(void *argument)
{
    struct question *question = argument;
    struct text *json = &question->json;
    struct workspace *workspace = json->arena->workspace;
    pm_plugin plugin;
    plugin_open(workspace, question->kind, &plugin);
    pm_puzzle *puzzle = puzzle_new(workspace, &plugin);
    puzzle_build(puzzle, read_string(workspace, "<text>", question->definition));
    const pm_set *start = marks_at_start(puzzle->model, json->arena, AS_PRINTED);
    append_char(json, '{');
    add_picture(json, puzzle, start);
    script_variables(json, puzzle->model, start);
    add_clues(json, puzzle->model);
    add_position(json, puzzle->model);
    append_char(json, '}');
}

pm_status web_board(const char *kind, const char *definition, pm_listener *listener)
{
    return answer(describe_board, (struct question){.kind = kind, .definition = definition},
                  listener);
}
