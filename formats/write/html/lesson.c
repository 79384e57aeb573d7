/* The lesson of --explain. As written it shows the solution and lists the steps; lesson.js then
 * reveals the controls and brings it to life. */
#include "formats/write/html/html.h"
#include "formats/write/json/syntax.h"

void html_controls(struct text *out)
{
    markup(out,
           "<div class='controls'>\n"
           "<button data-action='previous' title='Left arrow'>‹ Back</button>\n"
           "<button data-action='play' title='Space'>Play</button>\n"
           "<button data-action='next' title='Right arrow' class='main'>Next ›</button>\n"
           "<div><input type='range' aria-label='Step' min='0' value='0'>"
           "<button data-action='zoom' hidden></button></div>\n</div>\n"
           "<div class='card'>\n<div aria-live='polite'><p class='where'></p><p class='undone'></p>"
           "<p class='sentence'></p><p class='supposing'></p></div>\n<p class='detours'>"
           "<button data-action='into' title='Down arrow'>↓ See why</button>\n"
           "<button data-action='out' title='Up arrow'>↑ Skip to its result</button></p>\n"
           "<details class='meaning'><summary></summary><p></p></details>\n</div>\n");
}

static void add_ways_about(struct text *out, const struct usages *usages)
{
    markup(out, "<section class='search' hidden><h2>Search tree</h2><div class='tree'></div>"
                "</section>\n<p class='jumps'>Go to the next");
    for (size_t index = 0; index < usages->count; index++) {
        const char *name = usages->items[index].technique->name;
        markup(out, " <button data-technique='%s'>%s</button>", name, name);
    }
    markup(out, "</p>\n<div class='history'><label>Where did its candidates go? <select>"
                "<option value=''>Pick a cell</option></select></label><ul></ul></div>\n");
}

/* Only where they differ from those of the variable before; an empty list stands for numbers. */
static void add_value_names(struct text *json, const struct model *model)
{
    const struct variable *variables = model->variables.items;
    json_open(json, "valueNames", '{');
    for (size_t index = 0; index < model->variables.count; index++) {
        const char *const *names = variables[index].value_names;
        if (index && names == variables[index - 1].value_names &&
            (!names || variables[index].declared.max <= variables[index - 1].declared.max))
            continue;
        json_open(json, arena_format(json->arena, "%zu", index), '[');
        for (int value = 0; names && value <= variables[index].declared.max; value++)
            json_string_item(json, names[value]);
        append_char(json, ']');
    }
    append_char(json, '}');
}

void script_variables(struct text *json, const struct model *model, const pm_set *start)
{
    json_open(json, "names", '[');
    for (int variable = 0; (size_t)variable < model->variables.count; variable++)
        json_string_item(json, is_helper(model, variable) ? "" : variable_name(model, variable));
    append_char(json, ']');
    json_open(json, "start", '[');
    for (int variable = 0; (size_t)variable < model->variables.count; variable++) {
        pm_domain domain = domain_in(model, start, variable);
        json_string_item(json, runs_for_script(json->arena, &domain, NULL));
    }
    append_char(json, ']');
    add_value_names(json, model);
}

/* The variables of each clue that a step cites, once each. */
static void add_scopes(struct text *json, const struct steps *steps, bool *written)
{
    for (size_t index = 0; index < steps->count; index++) {
        const struct step *step = &steps->items[index];
        for (size_t at = 0; at < step->clues.count; at++) {
            const struct constraint *clue = step->clues.items[at];
            if (written[clue->index])
                continue;
            written[clue->index] = true;
            json_open(json, arena_format(json->arena, "%d", clue->index), '[');
            for (size_t place = 0; place < clue->base.count; place++) {
                json_item(json);
                append_number(json, clue->scope[place]);
            }
            append_char(json, ']');
        }
        add_scopes(json, &step->steps, written);
    }
}

static const char *model_as_json(struct arena *arena, const struct result *result)
{
    struct text json = {.arena = arena};
    append_char(&json, '{');
    script_variables(&json, result->subject->model, result->deduced.start);
    json_open(&json, "scopes", '{');
    add_scopes(&json, &result->deduced.steps,
               NEW(arena, bool, result->subject->model->constraints.count));
    append(&json, "}}");
    return text_string(&json);
}

static void add_glossary(struct text *out, const struct usages *usages)
{
    markup(out, "<section class='glossary'><h2>Techniques</h2><dl>\n");
    for (size_t index = 0; index < usages->count; index++) {
        const pm_technique *technique = usages->items[index].technique;
        markup(out, "<dt>%s</dt><dd>%s</dd>\n", technique->name,
               technique->summary ? technique->summary : "One of this puzzle’s own techniques.");
    }
    markup(out, "</dl></section>\n");
}

static void add_stage(struct text *out, const struct result *result, const struct usages *usages)
{
    struct legend legend = {0};
    markup(out, "<div class='stage' tabindex='-1'>\n<figure>");
    if (is_move_puzzle(result)) {
        struct drawing tiles = draw_play(out->arena, &result->play, TURNS_PILED);
        html_drawing(out, &tiles, "The state after each move");
    } else {
        const pm_set *end = result->solved.first ? result->solved.first : result->deduced.marks;
        struct board board = board_of_marks(result->subject, end ? end : result->deduced.start);
        board.start = result->deduced.start;
        legend = lesson_legend(out->arena, &board, &result->deduced.steps);
        html_board(out, &board);
    }
    markup(out, "</figure>\n<div class='panel'>\n");
    html_controls(out);
    html_legend(out, &legend);
    if (!is_move_puzzle(result))
        add_ways_about(out, usages);
    markup(out, "</div>\n</div>\n");
}

void html_lesson(struct text *out, const struct result *result)
{
    bool moves = is_move_puzzle(result);
    markup(out, "<div class='lesson' data-ending='%s%s%s'", headline(out->arena, result),
           result->message ? " " : "", result->message ? result->message : "");
    if (!moves)
        markup(out, " data-model='%s'", model_as_json(out->arena, result));
    markup(out, ">\n");
    struct usages usages =
        moves ? (struct usages){0} : count_usages(out->arena, &result->deduced.steps);
    add_stage(out, result, &usages);
    if (!moves) {
        html_relations(out, result->subject);
        html_chart(out, result, &usages);
        add_glossary(out, &usages);
    }
    markup(out, "<section class='transcript'><h2>Every %s</h2>\n", moves ? "move" : "step");
    if (moves)
        html_moves(out, &result->play);
    else
        html_steps(out, &result->deduced.steps);
    markup(out, "</section>\n</div>\n");
}
