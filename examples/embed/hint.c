/* Asks the library for a hint, and shows how to give up on work that takes too long.
 *
 *     cc hint.c $(pkg-config --cflags --libs libpencilmark) -o hint */
#include <pencilmark/pencilmark.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char puzzle[] = "puzzle: sudoku\n"
                             "grid: |\n"
                             "  1 . . .\n"
                             "  . . 2 .\n"
                             "  . 3 . .\n"
                             "  . . . 4\n";

static bool print(void *deadline, pm_channel channel, const char *bytes, size_t length)
{
    if (channel == PM_RESULTS || channel == PM_MESSAGES)
        fwrite(bytes, 1, length, channel == PM_RESULTS ? stdout : stderr);
    return time(NULL) < *(const time_t *)deadline;
}

int main(void)
{
    const char *options[] = {"--hint", NULL};
    time_t deadline = time(NULL) + 60;
    return (int)pm_solve(options, puzzle, strlen(puzzle), print, &deadline);
}
