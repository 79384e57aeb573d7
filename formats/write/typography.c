/* How numbers are written and lines are broken, in any format. */
#include "formats/write/typography.h"

#include <ctype.h>

#include "formats/write/append.h"

enum { CLAUSE_REACH = 14, CONCLUSION_REACH = 30 };

const char *grouped(struct arena *arena, uint64_t number)
{
    if (number < 1000)
        return arena_format(arena, "%d", (int)number);
    return arena_format(arena, "%s,%03d", grouped(arena, number / 1000), (int)(number % 1000));
}

const char *counted(struct arena *arena, uint64_t number, const char *noun)
{
    return arena_format(arena, "%s %s%s", grouped(arena, number), noun, number == 1 ? "" : "s");
}

const char *decimal(struct arena *arena, double number, int places)
{
    unsigned long long scale = 1;
    for (int place = 0; place < places; place++)
        scale *= 10;
    unsigned long long scaled = (unsigned long long)(2 * number * (double)scale + 1) / 2;
    return arena_format(arena, "%llu.%0*llu", scaled / scale, places, scaled % scale);
}

/* How much shorter a line may be for the sake of ending at this space. A conclusion reads best on
 * a line of its own, and a name such as "B3 down" in one piece. */
static size_t worth_of_break(const char *space)
{
    if (strncmp(space - 1, ", so ", strlen(", so ")) == 0)
        return CONCLUSION_REACH;
    return strchr(",;:.", space[-1]) && !isdigit((unsigned char)space[-2]) ? CLAUSE_REACH : 0;
}

size_t line_length(const char *string, size_t width)
{
    size_t best = 0;
    size_t best_score = 0;
    size_t at = 0;
    for (size_t column = 0; string[at] && string[at] != '\n'; at++) {
        if (string[at] == ' ' && at > 1 && column + worth_of_break(string + at) >= best_score) {
            best = at;
            best_score = column + worth_of_break(string + at);
        }
        column += ((unsigned char)string[at] & 0xc0) != 0x80;
        if (column > width && best)
            return best;
    }
    return at;
}
