/* --verify, for both kinds of puzzle, behind the client's guard if it has one. */
#include <stdio.h>
#include <string.h>

#include "core/moves/verify.h"
#include "core/teach/verify/verify.h"
#include "library/modes/modes.h"
#include "library/puzzle/game.h"

enum { MOST_FINDINGS = 128, ROOM_FOR_WORDS = 128 * 1024 };

struct verification {
    pm_puzzle *puzzle;
    struct examination examination;
    struct findings *findings;
};

/* What guarded work has to report, after its logbook. It can point to nothing that it has made, so
 * the words are here: each finding's subject and text, and then any error, each ending in NUL. */
struct report {
    bool is_written, finished;
    enum limit reached;
    struct statistics statistics;
    size_t count;
    struct finding findings[MOST_FINDINGS];
    char words[ROOM_FOR_WORDS];
};

static size_t logbook_size(const pm_puzzle *puzzle)
{
    return sizeof(struct logbook) + puzzle->model->words * sizeof(pm_set);
}

static void verify(void *argument)
{
    const struct verification *verification = argument;
    const pm_puzzle *puzzle = verification->puzzle;
    if (puzzle->game)
        verify_game(&puzzle->game->game, verification->examination.seed, verification->findings);
    else
        verify_constraints(puzzle->model, verification->examination, verification->findings);
}

/* Words that are far too long are cut, so that there is room for all the rest. */
static char *put_words(char *at, const struct report *report, const char *words)
{
    size_t most = (size_t)(report->words + ROOM_FOR_WORDS - at) / 8;
    size_t length = words ? strnlen(words, most) : 0;
    memcpy(at, length ? words : "", length);
    return at + length + 1;
}

static void verify_and_report(void *argument, void *notes)
{
    struct verification *verification = argument;
    struct workspace *workspace = verification->puzzle->workspace;
    struct report *report = (void *)((char *)notes + logbook_size(verification->puzzle));
    struct findings findings = {0};
    verification->findings = &findings;
    verification->examination.logbook = notes;
    report->finished = workspace_attempt(workspace, verify, verification);
    logbook_leave(notes);
    report->reached = workspace->budget.reached;
    report->statistics = workspace->statistics;
    char *at = report->words;
    for (; report->count < findings.count && report->count < MOST_FINDINGS; report->count++) {
        const struct finding *finding = &findings.items[report->count];
        report->findings[report->count] = *finding;
        at = put_words(put_words(at, report, finding->subject), report, finding->text);
    }
    put_words(at, report, workspace->error.message);
    report->is_written = true;
}

static void read_report(const struct report *report, struct workspace *workspace,
                        struct findings *findings)
{
    const char *at = report->words;
    for (size_t i = 0; i < report->count; i++) {
        struct finding *finding = PUSH(&workspace->arena, *findings);
        *finding = report->findings[i];
        finding->subject = at;
        at += strlen(at) + 1;
        finding->text = *at ? at : NULL;
        at += strlen(at) + 1;
    }
    workspace->statistics = report->statistics;
    workspace->budget.reached = report->reached;
    if (*at)
        workspace_fail(workspace, "%s", at);
    if (!report->finished)
        workspace_abandon(workspace);
}

void verify_puzzle(pm_puzzle *puzzle, const struct request *request, struct findings *findings)
{
    struct workspace *workspace = puzzle->workspace;
    struct verification verification = {
        puzzle, {.seed = request->seed, .required = request->required}, findings};
    if (!puzzle->game)
        verification.examination.chosen = ladder_choose(puzzle->model, request->techniques);
    if (!request->guard) {
        verify(&verification);
        return;
    }
    size_t size = logbook_size(puzzle) + sizeof(struct report);
    void *notes = arena_alloc(puzzle->arena, 1, size);
    const struct report *report = (void *)((char *)notes + logbook_size(puzzle));
    const char *fault =
        request->guard(&workspace->budget, verify_and_report, &verification, notes, size);
    if (report->is_written) {
        read_report(report, workspace, findings);
        return;
    }
    if (fault || !workspace->budget.reached)
        *PUSH(puzzle->arena, *findings) =
            logbook_finding(notes, puzzle->model, fault ? fault : "ends the program");
    if (workspace->budget.reached)
        workspace_abandon(workspace);
}
