/* What a booklet says of a puzzle comes from two other modes: solving and grading. */
#include "library/modes/booklet.h"

#include "library/modes/modes.h"
#include "library/puzzle/game.h"
#include "library/puzzle/player.h"

void answer_for_booklet(pm_puzzle *puzzle, struct result *result)
{
    if (puzzle->game && puzzle->game->game.range)
        pm_fail(puzzle->subject.definition,
                "--booklet does not apply to a range of targets; give a single target");
    forget_player(puzzle);
    struct result graded = *result;
    answer_request(puzzle, &(struct request){.mode = MODE_SOLVE}, result);
    if (result->status == STATUS_UNKNOWN || result->status == STATUS_UNSOLVABLE ||
        result->status == STATUS_MULTIPLE)
        return;
    if (result->status != STATUS_NEAREST)
        answer_request(puzzle, &(struct request){.mode = MODE_GRADE}, &graded);
    result->grade = graded.grade;
    result->status = graded.status == STATUS_UNKNOWN ? STATUS_UNKNOWN : STATUS_NONE;
}
