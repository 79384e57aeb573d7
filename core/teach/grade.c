/* Climbing the ladder one rung at a time. Each starts from the marks that the last one left. */
#include "core/teach/grade.h"

#include "core/search/deduce.h"
#include "library/puzzle/puzzle.h"

const pm_technique *grade(pm_puzzle *puzzle, pm_set *marks, rung_set chosen)
{
    const struct model *model = &puzzle->model;
    for (int rung = 0; rung <= what_if_rung(model); rung++) {
        if (!(chosen & pm_only(rung)))
            continue;
        if (!deduce(puzzle, marks, chosen & rungs_up_to(rung)))
            return NULL;
        if (count_open(marks, model->variables.count) == 0)
            return model_broken(puzzle, marks) ? NULL : model->ladder.items[rung];
    }
    return &search_technique;
}
