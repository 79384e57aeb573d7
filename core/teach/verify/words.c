/* A flaw in words, with the domains that show it. */
#include <string.h>

#include "core/base/text.h"
#include "core/engine/words.h"
#include "core/teach/verify/trial.h"

enum { ALWAYS_SHOWN = 4, MOST_SHOWN = 20, LABEL_WIDTH = 12, LINE_WIDTH = 68 };

/* "A {1, 2}" */
static const char *domain_text(const struct trial *trial, size_t index, pm_domain domain)
{
    const struct variable *variable =
        &trial->model->variables.items[trial->constraint->scope[index]];
    return arena_format(trial->model->arena, "%s {%s}", variable->name,
                        values_words(trial->model->arena, variable, &domain, NULL, ", "));
}

/* Beyond a few variables, results show only what differs from the given domains. Of a wide
 * constraint's given domains, those that matter are open, or changed by the filter. */
static bool is_shown(const struct trial *trial, const pm_domain *domains, size_t index)
{
    const pm_domain *given = &trial->domains[index];
    if (domains != trial->domains)
        return trial->count <= ALWAYS_SHOWN || !domain_equals(&domains[index], given);
    return trial->count <= MOST_SHOWN || !pm_is_fixed(given) || index == trial->emptied ||
           (is_possible(trial->once) && !domain_equals(&trial->once[index], given));
}

/* Adds an item to the line, or to a new one under the label's end. */
static void add_item(struct text *text, const char *item)
{
    const char *line = strrchr(text_string(text), '\n') + 1;
    bool is_first = strlen(line) == 2 + LABEL_WIDTH;
    if (!is_first && strlen(line) + strlen(item) + 2 > LINE_WIDTH)
        text_add_format(text, "\n  %*s%s", LABEL_WIDTH, "", item);
    else
        text_add_format(text, "%s%s", is_first ? "" : "  ", item);
}

/* "  given:      A {1, 2}  B {3}" */
static void add_line(struct text *text, const struct trial *trial, const char *label,
                     const pm_domain *domains)
{
    text_add_format(text, "\n  %-*s", LABEL_WIDTH, label);
    if (!is_possible(domains)) {
        text_add(text, "a contradiction");
        return;
    }
    size_t shown = 0;
    size_t worth_showing = 0;
    for (size_t i = 0; i < trial->count; i++) {
        if (is_shown(trial, domains, i) && worth_showing++ < MOST_SHOWN) {
            add_item(text, domain_text(trial, i, domains[i]));
            shown++;
        }
    }
    if (shown == trial->count)
        return;
    if (domains == trial->domains && shown == worth_showing)
        add_item(text, arena_format(text->arena,
                                    shown ? "(%zu more, each with one value)"
                                          : "%zu variables, each with one value",
                                    trial->count - shown));
    else if (shown < worth_showing)
        add_item(text, arena_format(text->arena, "(%zu not shown)", trial->count - shown));
    else
        add_item(text, shown ? "(the rest as given)" : "all that was given");
}

const char *given_words(const struct trial *trial, const char *heading)
{
    struct text text = {.arena = trial->model->arena};
    text_add_format(&text, "%s.\nIn %s:", heading, trial->constraint->base.name);
    add_line(&text, trial, "given:", trial->domains);
    return text_string(&text);
}

const char *trial_words(const struct trial *trial, enum flaw flaw)
{
    static const char *const headings[] = {
        [FLAW_WEAK] = "It can leave an unsupported one",
        [FLAW_LOOSE] = "It can leave an unsupported one, even as a bound",
        [FLAW_ADDS] = "It adds a value, but a filter may only remove them",
        [FLAW_REMOVES] = "It removes a supported value, one that a solution uses",
        [FLAW_UNSTEADY] = "It gives two results for the same domains, but must keep no state",
        [FLAW_EXPLAINS_OTHERWISE] = "It disagrees with itself when explaining",
        [FLAW_NOT_EXACT] = "It claims to be `exact`, but one call leaves an unsupported value",
        [FLAW_NOT_IDEMPOTENT] = "It claims to be `idempotent`, but a second call removes more",
    };
    struct text text = {.arena = trial->model->arena};
    text_add(&text, given_words(trial, headings[flaw]));
    if (flaw == FLAW_EXPLAINS_OTHERWISE) {
        add_line(&text, trial, "silently:", trial->settled);
        add_line(&text, trial, "explaining:", trial->other);
        return text_string(&text);
    }
    add_line(&text, trial, "it leaves:", flaw <= FLAW_LOOSE ? trial->settled : trial->once);
    if (flaw == FLAW_UNSTEADY)
        add_line(&text, trial, "and then:", trial->other);
    else if (flaw == FLAW_NOT_IDEMPOTENT || (flaw == FLAW_NOT_EXACT && !trial->enumerated))
        add_line(&text, trial, "and later:", trial->settled);
    else if (flaw != FLAW_ADDS)
        add_line(&text, trial, "supported:", trial->supported);
    return text_string(&text);
}
