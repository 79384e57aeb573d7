/* A flaw in words, with the domains that show it. */
#include "core/base/bitset.h"
#include "core/puzzle/puzzle.h"
#include "core/verify/trial.h"

enum { MOST_SHOWN = 20 };

/* In a wide constraint, the variables that matter are those that are open or that change. */
static bool is_shown(const struct trial *trial, size_t index)
{
    pm_set domain = trial->domains[index];
    return trial->count <= MOST_SHOWN || set_is_open(domain) ||
           (trial->once[0] && trial->once[index] != domain);
}

/* "  given:     A {1, 2}  B {3}" */
static void add_line(struct text *text, const struct trial *trial, const char *label,
                     const pm_set *domains)
{
    text_add_format(text, "\n  %-12s", label);
    if (!domains[0]) {
        text_add(text, "a contradiction");
        return;
    }
    size_t shown = 0;
    for (size_t i = 0; i < trial->count && shown < MOST_SHOWN; i++) {
        if (!is_shown(trial, i))
            continue;
        text_add_format(text, "%s%s {", shown++ ? "  " : "",
                        trial->puzzle->model.variables.items[trial->constraint->variables[i]].name);
        for (pm_set rest = domains[i]; rest;) {
            int value = set_pop(&rest);
            text_add_format(text, "%d%s", value, rest ? ", " : "}");
        }
    }
    if (shown < trial->count)
        text_add_format(text, "%s%zu not shown", shown ? "  and " : "", trial->count - shown);
}

const char *trial_words(const struct trial *trial, enum flaw flaw)
{
    static const char *const headings[] = {
        [FLAW_WEAK] = "It is not domain-consistent: it can leave a value that no solution uses",
        [FLAW_ADDS] = "It adds a value, but a filter may only remove them",
        [FLAW_REMOVES] = "It removes a supported value, one that a solution uses",
        [FLAW_UNSTEADY] = "It gives two results for the same domains, but must keep no state",
        [FLAW_EXPLAINS_OTHERWISE] = "It disagrees with itself when explaining",
        [FLAW_NOT_EXACT] = "It claims to be `exact`, but one call leaves an unsupported value",
    };
    struct text text = {.arena = trial->puzzle->arena};
    text_add_format(&text, "%s. In %s:", headings[flaw], trial->constraint->face.name);
    add_line(&text, trial, "given:", trial->domains);
    if (flaw == FLAW_EXPLAINS_OTHERWISE) {
        add_line(&text, trial, "silently:", trial->settled);
        add_line(&text, trial, "explaining:", trial->other);
        return text_string(&text);
    }
    add_line(&text, trial, "it leaves:", flaw == FLAW_WEAK ? trial->settled : trial->once);
    if (flaw == FLAW_UNSTEADY)
        add_line(&text, trial, "and then:", trial->other);
    else if (flaw == FLAW_NOT_EXACT && !trial->enumerated)
        add_line(&text, trial, "and later:", trial->settled);
    else if (flaw != FLAW_ADDS)
        add_line(&text, trial, "supported:", trial->supported);
    return text_string(&text);
}
