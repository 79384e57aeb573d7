/* A game on one line: the tiles, and then the target. */
#include "definition.h"

#include <string.h>

static const char separators[] = " \t,;";

static bool separates(char character)
{
    return strchr(separators, character) != NULL;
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
    if (start == 0)
        pm_fail(line, "give the tiles and then the target, as in 7 8 50 8 1 3 923");
    if (text[start - 1] == ',')
        pm_list(line, 0, SIZE_MAX, NULL); /* refuses a target such as 1,000 */
    pm_put(definition, "tiles", pm_slice(line, 0, start));
    pm_put(definition, "target", pm_slice(line, start, end - start));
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
