/* A game on one line: the tiles, and then the target unless --set gives that. */
#include "definition.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_LARGEST_TILE = 100 };

static const char separators[] = " \t,;";

static bool separates(char character)
{
    return strchr(separators, character) != NULL;
}

/* Whether the last number alone is larger than a tile usually is. */
static bool looks_like_target(const char *text, const char *last)
{
    for (const char *at = text; at < last; at += strspn(at, separators)) {
        if (strtoll(at, NULL, 10) > USUAL_LARGEST_TILE)
            return false;
        at += strcspn(at, separators);
    }
    return last > text && strtoll(last, NULL, 10) > USUAL_LARGEST_TILE;
}

/* Blanks after the last tile only pad a short game out to the target's column. */
static void refuse_gap(pm_node *line, const char *text, size_t end)
{
    while (end > 0 && separates(text[end - 1]))
        end--;
    for (size_t at = 0; at < end; at++)
        if ((text[at] == ',' || text[at] == ';') &&
            text[at + 1 + strspn(text + at + 1, " ")] == text[at])
            pm_fail(pm_slice(line, at, 2), "a field is blank here, so a tile seems to be missing");
}

bool read_short(pm_puzzle *puzzle, pm_node *line, pm_node *definition)
{
    (void)puzzle;
    const char *text = pm_text(line);
    char first = text[*text == '-'];
    if (first < '0' || first > '9')
        return false;
    size_t end = strlen(text);
    while (separates(text[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && !separates(text[start - 1]))
        start--;
    if (start == 0 && text[strspn(text, "-0123456789.,;")])
        return false; /* a word such as 2024-games.txt */
    pm_node *last = pm_slice(line, start, end - start);
    refuse_gap(line, text, pm_has(definition, "target") ? end : start);
    if (pm_has(definition, "target")) {
        if (looks_like_target(text, text + start))
            pm_fail(last,
                    "%s looks like this game's own target, but another is set; leave one of them "
                    "out, or if it is a tile, do not put it last",
                    pm_text(last));
        pm_put(definition, "tiles", line);
        return true;
    }
    if (text[end + strspn(text + end, " ")] && !looks_like_target(text, text + start))
        pm_fail(pm_slice(line, end, SIZE_MAX),
                "the last field is blank, so the target seems to be missing; fill it in, or remove "
                "the separator if %s is the target",
                pm_text(last));
    if (start == 0)
        pm_fail(line, "give the tiles and then the target, as in 7 8 50 8 1 3 923");
    if (strpbrk(text, ",;\t"))
        pm_list(line, 0, SIZE_MAX, NULL); /* refuses a target such as 1,000 or 1 000 */
    pm_put(definition, "tiles", pm_slice(line, 0, start));
    pm_put(definition, "target", last);
    return true;
}

const char *write_short(pm_puzzle *puzzle, const void *data)
{
    const struct game *game = data;
    if (!is_standard(&game->rules) || pm_has(game->definition, "answer"))
        pm_fail(game->definition,
                "the short form holds only tiles and a target, not %s; use "
                "--format yaml",
                is_standard(&game->rules) ? "an `answer`" : "rules of its own");
    char line[(MOST_TILES + 2) * NUMBER_ROOM], *out = line;
    for (size_t i = 0; i < game->count; i++)
        out = stpcpy(write_number(out, whole(game->dealt[i])), " ");
    write_target(out, game);
    return pm_format(puzzle, "%s", line);
}
