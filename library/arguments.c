/* Not getopt_long: that accepts abbreviations, which a later flag could make ambiguous, and it
 * would take the -5 in a short form for a flag. */
#include "library/flags.h"

#include <ctype.h>
#include <string.h>

#include "formats/read/tree/spelling.h"

static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]);
}

static struct span without_dashes(const char *flag)
{
    return (struct span){flag + strspn(flag, "-"), flag + strlen(flag)};
}

/* The flag that is spelt most like what was typed, or that starts with it. NULL if none is near. */
static const char *nearest_flag(const char *word)
{
    struct span typed = without_dashes(word);
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t id = 0; id < flag_count && span_length(typed); id++) {
        struct span known = without_dashes(flags[id].name);
        bool starts = strncmp(known.start, typed.start, span_length(typed)) == 0;
        size_t distance = starts ? 0 : key_distance(typed, known);
        if (distance < least && (starts || is_slip_for(typed, known))) {
            least = distance;
            nearest = flags[id].name;
        }
    }
    return nearest;
}

static _Noreturn void refuse_unknown(struct workspace *workspace, const char *word)
{
    const char *typed = arena_string(&workspace->arena, word, strcspn(word, "="));
    const char *nearest = nearest_flag(typed);
    if (nearest)
        workspace_fail(workspace, "unknown option `%s`; did you mean `%s`?", typed, nearest);
    workspace_fail(workspace, "unknown option `%s`; `solve --help` lists them", typed);
}

/* Which flag a word is. `attached` is the FILE of --output=FILE or -oFILE, or NULL. */
static size_t identify(struct workspace *workspace, const char *word, const char **attached)
{
    size_t length = strcspn(word, "=");
    *attached = word[length] ? word + length + 1 : NULL;
    for (size_t id = 0; id < flag_count; id++) {
        const struct flag *flag = &flags[id];
        if (strlen(flag->name) == length && strncmp(flag->name, word, length) == 0)
            return id;
        if (flag->letter != word[1])
            continue;
        if (length == 2)
            return id;
        if (flag->value && strcmp(word, flag->name + 1) != 0) { /* -output is a slip */
            *attached = word + 2;
            return id;
        }
    }
    refuse_unknown(workspace, word);
}

/* Returns how many words it used. */
static int take_flag(struct arguments *arguments, const char *const *words)
{
    struct workspace *workspace = arguments->workspace;
    const char *value;
    size_t id = identify(workspace, words[0], &value);
    const struct flag *flag = &flags[id];
    if (value && !flag->value && !flag->may_attach)
        workspace_fail(workspace, "%s takes no value", flag->name);
    bool takes_next = flag->value && !value && words[1] && strncmp(words[1], "--", 2) != 0;
    if (takes_next)
        value = words[1];
    if (flag->value && (!value || !*value))
        workspace_fail(workspace, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
    arguments->values[id] = value ? value : "";
    if (strcmp(flag->name, "--set") == 0)
        *PUSH(&workspace->arena, arguments->settings) = value;
    return takes_next ? 2 : 1;
}

struct arguments arguments_from(struct workspace *workspace, const char *const *words)
{
    struct arguments arguments = {.workspace = workspace,
                                  .values = NEW(&workspace->arena, const char *, flag_count)};
    bool flags_ended = false;
    while (words && *words) {
        if (flags_ended || !is_flag(*words)) {
            *PUSH(&workspace->arena, arguments.inputs) = *words++;
        } else if (strcmp(*words, "--") == 0) {
            flags_ended = true;
            words++;
        } else {
            words += take_flag(&arguments, words);
        }
    }
    return arguments;
}

const char *given(const struct arguments *arguments, const char *flag)
{
    for (size_t id = 0; id < flag_count; id++)
        if (arguments->values[id] && strcmp(flags[id].name, flag) == 0)
            return arguments->values[id];
    return NULL;
}
