/* Climbing the ladder one rung at a time. Each starts from the marks that the last one left. */
#include "core/teach/grade.h"

#include "core/search/deduce.h"

const pm_technique *grade(const struct model *model, pm_set *marks, rung_set chosen)
{
    for (int rung = 0; rung <= what_if_rung(model); rung++) {
        if (!(chosen & pm_only(rung)))
            continue;
        if (!deduce(model, marks, chosen & rungs_up_to(rung)))
            return NULL;
        if (count_open(model, marks) == 0)
            return all_fixed(model, marks) && first_broken(model, marks)
                       ? NULL
                       : model->ladder.items[rung];
    }
    return &search_technique;
}
