/* The line is redrawn with a carriage return and spaces, which every terminal understands. */
#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/console.h"

static const double QUIET_SECONDS = 1.0, REDRAW_SECONDS = 0.1;

enum { WIDEST = 160, USUAL_COLUMNS = 80 };

/* A line that wrapped could not be taken back. */
static int room(void)
{
    struct winsize size;
    bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    int columns = known ? size.ws_col : USUAL_COLUMNS;
    return columns <= WIDEST ? columns - 1 : WIDEST;
}

static void draw(struct progress *progress, const char *line)
{
    char bytes[WIDEST + sizeof "\r\r"];
    int width = (int)strnlen(line, (size_t)room());
    int length = snprintf(bytes, sizeof bytes, "\r%-*.*s\r", progress->width, width, line);
    for (int i = 1; i <= width; i++) /* a plugin's words may quote the user's */
        if (bytes[i] < ' ' || bytes[i] > '~')
            bytes[i] = '?';
    write_fully(STDERR_FILENO, bytes, (size_t)length);
    progress->width = width;
}

void progress_show(struct progress *progress, uint64_t done, const struct budget *budget)
{
    if (!progress->enabled || (progress->typed && !budget))
        return;
    double now = clock_seconds();
    double elapsed = now - (progress->typed ? budget->started : progress->started);
    if (elapsed < QUIET_SECONDS || now - progress->drawn_at < REDRAW_SECONDS)
        return;
    progress->drawn_at = now;

    char count[WIDEST / 2] = "";
    if (progress->total > 1)
        snprintf(count, sizeof count, ", %" PRIu64 " of %" PRIu64 " puzzles done", done,
                 progress->total);
    else if (done && (budget || done > 1))
        snprintf(count, sizeof count, ", %" PRIu64 " puzzle%s done", done, done == 1 ? "" : "s");
    else if (!budget)
        return;
    const char *detail = budget ? budget->progress : "";
    char line[2 * WIDEST];
    snprintf(line, sizeof line, "Working: %d s%s%s%s", (int)elapsed, count, *detail ? ", " : "",
             detail);
    draw(progress, line);
}

void progress_clear(struct progress *progress)
{
    if (progress->width)
        draw(progress, "");
}
