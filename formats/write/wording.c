/* The sentences that follow a result's headline. */
#include "formats/write/wording.h"

#include <ctype.h>

#include "formats/read/tree/node.h"
#include "formats/write/append.h"

enum { MOST_LISTED = 40 };

size_t count_reachable(const struct survey *survey)
{
    size_t count = 0;
    for (size_t index = 0; index < survey->count; index++)
        count += survey->moves[index] != UNREACHABLE;
    return count;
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
    const struct model *model = result->subject->model;
    LIST(const char *) names = {0};
    for (size_t index = 0; index < model->variables.count; index++)
        if (result->solved.first[index] != result->solved.second[index] &&
            !is_helper(model, (int)index))
            *PUSH(arena, names) = model->variables.items[index].name;
    struct text words = {.arena = arena};
    append(&words, "Two of them differ at ");
    for (size_t index = 0; index < names.count && begin_item(&words, index, names.count); index++)
        append(&words, names.items[index]);
    append_char(&words, '.');
    return text_string(&words);
}

static const char *improvement_words(struct arena *arena, const struct result *result)
{
    const struct solved *solved = &result->solved;
    size_t count = solved->improvement_count;
    struct text words = {.arena = arena};
    append(&words,
           result->subject->model->objective.sense > 0 ? "It rose through " : "It fell through ");
    for (size_t index = 0; index < count && begin_item(&words, index, count); index++)
        append_number(&words, solved->improvements[index]);
    append(&words, " as the search went on.");
    return text_string(&words);
}

const char *varying_words(struct arena *arena, const struct result *result)
{
    const struct ambiguity *ambiguity = result->deduced.ambiguity;
    size_t count = ambiguity->varying.count;
    struct text words = {.arena = arena};
    text_add_format(&words, "The solutions differ in %s: ", counted(arena, count, "cell"));
    for (size_t index = 0; index < count && begin_item(&words, index, count); index++)
        append(&words, variable_name(result->subject->model, ambiguity->varying.items[index]));
    append_char(&words, '.');
    return text_string(&words);
}

static const char *own_remark(struct arena *arena, const struct result *result)
{
    if (result->status == STATUS_INVALID)
        return NULL;
    if (result->deduced.nudge)
        return is_move_puzzle(result) ? NULL : result->deduced.nudge->text;
    if (result->solved.first && result->solved.second && reveals_solution(result))
        return difference_words(arena, result);
    if (result->mode == MODE_SOLVE && result->solved.improvement_count > 1 && !result->message)
        return improvement_words(arena, result);
    return result->message;
}

const char *remark(struct arena *arena, const struct result *result)
{
    static const char *const printed[] = {
        [STATUS_UNIQUE] = "the puzzle as printed has exactly one solution.",
        [STATUS_MULTIPLE] = "the puzzle as printed has several solutions.",
        [STATUS_UNSOLVABLE] = "the puzzle as printed has no solution either.",
        [STATUS_UNKNOWN] = "it is not known how many solutions the puzzle as printed has.",
    };
    const char *own = own_remark(arena, result);
    if (!result->solved.printed || result->status == STATUS_INVALID)
        return own;
    return arena_format(arena, "%s%sWithout what you have filled in, %s", own ? own : "",
                        own ? " " : "", printed[result->solved.printed]);
}

const char *title_words(struct arena *arena, const struct result *result, bool alone)
{
    if (!result->subject || !result->subject->definition ||
        definition_name(result->subject->definition) || (!alone && result->mode != MODE_GENERATE))
        return result->name;
    if (alone && result->title)
        return result->title;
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
    const char *level = level_name(result->grade.level);
    if (is_move_puzzle(result))
        return arena_format(arena, "%s (%s)", level, counted(arena, result->play.fewest, "move"));
    return result->grade.technique
               ? arena_format(arena, "%s (needs %s)", level, result->grade.technique)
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

const char *no_suspect_words(const struct diagnosis *diagnosis)
{
    if (diagnosis->suspects.count || diagnosis->unproven)
        return NULL;
    return "No single change was found that gives a solution, so there may be more than one slip. "
           "At least one is in the conflict.";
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

const char *consistency_name(enum consistency consistency)
{
    return (const char *const[]){"none", "bounds", "domain"}[consistency];
}

const char *finding_words(struct arena *arena, const struct finding *finding)
{
    const char *trials = counted(arena, finding->trials, "trial");
    if (!finding->has_strength)
        return trials;
    if (finding->consistency == CONSISTENCY_DOMAIN)
        return arena_format(arena, "%s, domain-consistent", trials);
    return arena_format(arena, "%s, %s-consistent, prunes %d%%", trials,
                        finding->consistency ? "only bounds" : "not bounds",
                        (int)(100 * finding->pruned));
}

const char *statistics_words(struct arena *arena, const struct statistics *statistics)
{
    bool brief = statistics->seconds < 1;
    return arena_format(arena, "%s, %s, %s, %s, %s, %s %s",
                        statistics->assigns ? counted(arena, statistics->assignments, "assignment")
                                            : counted(arena, statistics->nodes, "node"),
                        counted(arena, statistics->failures, "failure"),
                        counted(arena, statistics->restarts, "restart"),
                        counted(arena, statistics->propagations, "propagation"),
                        counted(arena, statistics->memo_hits, "memo hit"),
                        decimal(arena, statistics->seconds * (brief ? 1000 : 1), 3),
                        brief ? "ms" : "s");
}

const char *origin_words(struct arena *arena, const struct result *result)
{
    const char *seed = arena_format(arena, "seed %llu", (unsigned long long)result->seed);
    return result->grade.level
               ? arena_format(arena, "%s, grade %s", seed, grade_words(arena, result))
               : seed;
}
