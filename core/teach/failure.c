/* Where propagation failed, and the words for that. */
#include "core/teach/failure.h"

#include "core/base/text.h"

#include <string.h>

/* A filter may say only that there is a contradiction. Then no value of any of its variables has a
 * support, but to name one helps only if few were in question: the open ones, or else those that
 * nobody has assigned. */
int find_emptied(struct event failure, const int *decided)
{
    const struct model *model = failure.store->model;
    if (failure.variable >= 0 && !is_helper(model, failure.variable))
        return failure.variable;
    for (int only_open = 1; only_open >= 0 && failure.propagator; only_open--) {
        int last = -1;
        size_t count = 0;
        for (size_t i = 0; i < failure.propagator->count; i++) {
            int at = failure.propagator->scope[i];
            const struct variable *variable = &model->variables.items[at];
            bool is_assigned = variable->given || variable->entry || (decided && decided[at]);
            if (!variable->helper &&
                (only_open ? store_is_open(failure.store, at) : !is_assigned)) {
                last = at;
                count++;
            }
        }
        if (count)
            return count <= 2 ? last : -1;
    }
    return -1;
}

const char *failure_words(const struct model *model, const char *cause, int emptied)
{
    if (emptied < 0)
        return arena_format(model->arena, "%s cannot hold.", cause);
    return arena_format(model->arena, "%s leaves nothing for %s.", cause,
                        variable_name(model, emptied));
}

static void hear(struct observer *observer, struct event event)
{
    struct failure *failure = (struct failure *)observer;
    if (event.kind != EVENT_FAIL)
        return;
    failure->constraint = event.propagator->constraint;
    failure->emptied = find_emptied(event, NULL);
    memcpy(failure->marks, event.store->domains, event.store->model->words * sizeof(pm_set));
    if (failure->emptied >= 0)
        failure->marks[failure->emptied] = 0;
}

struct failure *failure_new(const struct model *model)
{
    struct failure failure = {
        .observer.hear = hear, .emptied = -1, .marks = NEW(model->arena, pm_set, model->words)};
    return arena_copy(model->arena, &failure, 1, sizeof failure);
}
