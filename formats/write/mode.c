/* The words for modes and levels. */
#include "formats/write/mode.h"

const char *mode_flag(enum mode mode)
{
    static const char *const flags[] = {
        [MODE_SOLVE] = "solving",
        [MODE_FIRST] = "--first",
        [MODE_ALL] = "--all",
        [MODE_COUNT] = "--count",
        [MODE_PROPAGATE] = "--propagate",
        [MODE_COMPARE] = "--compare",
        [MODE_TRACE] = "--trace",
        [MODE_EXPLAIN] = "--explain",
        [MODE_WHY] = "--why",
        [MODE_HINT] = "--hint",
        [MODE_NUDGE] = "--hint=nudge",
        [MODE_CHECK] = "--check",
        [MODE_GRADE] = "--grade",
        [MODE_SHOW] = "--show",
        [MODE_GENERATE] = "--generate",
        [MODE_VERIFY] = "--verify",
    };
    return flags[mode];
}

const char *level_name(pm_level level)
{
    static const char *const names[] = {"", "easy", "medium", "hard", "expert", "extreme"};
    return names[level];
}
