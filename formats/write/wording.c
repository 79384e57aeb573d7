/* Numbers and lists in words. */
#include "formats/write/wording.h"

#include <ctype.h>

#include "core/base/bitset.h"
#include "core/definition/node.h"
#include "formats/write/append.h"

enum { MOST_LISTED = 40, CLAUSE_REACH = 14, CONCLUSION_REACH = 30 };

size_t count_reachable(const struct survey *survey)
{
    size_t count = 0;
    for (size_t index = 0; index < survey->count; index++)
        count += survey->moves[index] != UNREACHABLE;
    return count;
}

size_t failed_findings(const struct result *result)
{
    size_t count = 0;
    for (size_t index = 0; index < result->findings.count; index++)
        count += !result->findings.items[index].passed;
    return count;
}

const char *grouped(struct arena *arena, uint64_t number)
{
    if (number < 1000)
        return arena_format(arena, "%d", (int)number);
    return arena_format(arena, "%s,%03d", grouped(arena, number / 1000), (int)(number % 1000));
}

const char *counted(struct arena *arena, uint64_t number, const char *noun)
{
    return arena_format(arena, "%s %s%s", grouped(arena, number), noun, number == 1 ? "" : "s");
}

const char *decimal(struct arena *arena, double number, int places)
{
    unsigned long long scale = 1;
    for (int place = 0; place < places; place++)
        scale *= 10;
    unsigned long long scaled = (unsigned long long)(2 * number * (double)scale + 1) / 2;
    return arena_format(arena, "%llu.%0*llu", scaled / scale, places, scaled % scale);
}

const char *set_words(struct arena *arena, pm_set set, const char *separator)
{
    struct text words = {.arena = arena};
    while (set) {
        int first = set_pop(&set);
        int last = first;
        while (set & pm_only(last + 1))
            last = set_pop(&set);
        append(&words, words.length ? separator : "");
        append_number(&words, first);
        if (last > first) {
            append(&words, last > first + 1 ? "-" : separator);
            append_number(&words, last);
        }
    }
    return text_string(&words);
}

/* How much shorter a line may be for the sake of ending at this space. A conclusion reads best on
 * a line of its own, and a name such as "B3 down" in one piece. */
static size_t worth_of_break(const char *space)
{
    if (strncmp(space - 1, ", so ", strlen(", so ")) == 0)
        return CONCLUSION_REACH;
    return strchr(",;:.", space[-1]) && !isdigit((unsigned char)space[-2]) ? CLAUSE_REACH : 0;
}

size_t line_length(const char *string, size_t width)
{
    size_t best = 0;
    size_t best_score = 0;
    size_t at = 0;
    for (size_t column = 0; string[at] && string[at] != '\n'; at++) {
        if (string[at] == ' ' && at > 1 && column + worth_of_break(string + at) >= best_score) {
            best = at;
            best_score = column + worth_of_break(string + at);
        }
        column += ((unsigned char)string[at] & 0xc0) != 0x80;
        if (column > width && best)
            return best;
    }
    return at;
}

/* Item `index` of a list of `count` that is cut short if it is long. False once it has been. */
static bool begin_item(struct text *list, size_t index, size_t count)
{
    if (index == MOST_LISTED) {
        text_add_format(list, " and %s more", grouped(list->arena, count - index));
        return false;
    }
    text_add_separator(list, index, count, " and ");
    return true;
}

static const char *difference_words(struct arena *arena, const struct result *result)
{
    const struct model *model = &result->puzzle->model;
    LIST(const char *) names = {0};
    for (size_t index = 0; index < model->variables.count; index++)
        if (result->solution[index] != result->other_solution[index])
            *PUSH(arena, names) = model->variables.items[index].name;
    struct text words = {.arena = arena};
    append(&words, "Two of them differ at ");
    for (size_t index = 0; index < names.count && begin_item(&words, index, names.count); index++)
        append(&words, names.items[index]);
    append_char(&words, '.');
    return text_string(&words);
}

const char *remark(struct arena *arena, const struct result *result)
{
    if (result->status == STATUS_INVALID)
        return NULL;
    if (result->nudge)
        return is_move_puzzle(result) ? NULL : result->nudge->text;
    if (result->solution && result->other_solution && reveals_solution(result))
        return difference_words(arena, result);
    return result->message;
}

const char *title_words(struct arena *arena, const struct result *result, bool alone)
{
    if (!result->puzzle || !result->puzzle->definition ||
        definition_name(result->puzzle->definition) || (!alone && result->mode != MODE_GENERATE))
        return result->name;
    const char *words = alone ? result->plugin : result->name;
    char *title = arena_string(arena, words, strlen(words));
    title[0] = (char)toupper((unsigned char)title[0]);
    return title;
}

const char *goal_words(struct arena *arena, const struct result *result)
{
    const struct play *play = &result->play;
    if (!play->start)
        return NULL;
    return arena_format(arena, "%s from %s", play->goal ? play->goal : "Start", play->start);
}

const char *grade_words(struct arena *arena, const struct result *result)
{
    const char *level = level_name(result->level);
    if (is_move_puzzle(result))
        return arena_format(arena, "%s (%s)", level, counted(arena, result->play.fewest, "move"));
    return result->technique ? arena_format(arena, "%s (needs %s)", level, result->technique)
                             : level;
}

const char *conflict_words(struct arena *arena, const struct diagnosis *diagnosis)
{
    struct text words = {.arena = arena};
    for (size_t index = 0; index < diagnosis->conflict.count; index++) {
        text_add_separator(&words, index, diagnosis->conflict.count, " and ");
        append(&words, diagnosis->conflict.items[index].name);
    }
    static const char *const endings[] = {" cannot all hold.", " cannot hold.",
                                          " cannot both hold."};
    append(&words, endings[diagnosis->conflict.count <= 2 ? diagnosis->conflict.count : 0]);
    return text_string(&words);
}

const char *missing_words(struct arena *arena, const struct survey *survey)
{
    size_t count = survey->count - count_reachable(survey);
    if (count == 0)
        return NULL;
    struct text words = {.arena = arena};
    append(&words, "Out of reach: ");
    for (size_t index = 0, listed = 0; index < survey->count; index++) {
        if (survey->moves[index] != UNREACHABLE)
            continue;
        if (!begin_item(&words, listed++, count))
            break;
        append_number(&words, survey->first + (int64_t)index);
    }
    append_char(&words, '.');
    return text_string(&words);
}

const char *fact_label(struct arena *arena, const struct fact *fact)
{
    char *label = arena_string(arena, fact->key, strlen(fact->key));
    for (char *at = label; (at = strchr(at, '_'));)
        *at = ' ';
    return label;
}

const char *finding_words(struct arena *arena, const struct finding *finding)
{
    const char *trials = counted(arena, finding->trials, "trial");
    if (!finding->passed || !finding->has_strength)
        return trials;
    return arena_format(arena, "%s, %sdomain-consistent", trials,
                        finding->domain_consistent ? "" : "not ");
}

const char *statistics_words(struct arena *arena, const struct statistics *statistics)
{
    bool brief = statistics->seconds < 1;
    return arena_format(
        arena, "%s, %s, %s, %s, %s, %s %s", counted(arena, statistics->nodes, "node"),
        counted(arena, statistics->failures, "failure"),
        counted(arena, statistics->restarts, "restart"),
        counted(arena, statistics->propagations, "propagation"),
        counted(arena, statistics->memo_hits, "memo hit"),
        decimal(arena, statistics->seconds * (brief ? 1000 : 1), 3), brief ? "ms" : "s");
}

const char *origin_words(struct arena *arena, const struct result *result)
{
    const char *seed = arena_format(arena, "seed %llu", (unsigned long long)result->seed);
    return result->level ? arena_format(arena, "%s, grade %s", seed, grade_words(arena, result))
                         : seed;
}
