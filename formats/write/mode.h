/* The questions that can be asked of a puzzle. */
#ifndef FORMATS_WRITE_MODE_H
#define FORMATS_WRITE_MODE_H

#include <pencilmark/plugin.h>

enum mode {
    MODE_SOLVE,
    MODE_FIRST,
    MODE_ALL,
    MODE_COUNT,
    MODE_PROPAGATE,
    MODE_COMPARE,
    MODE_TRACE,
    MODE_EXPLAIN,
    MODE_WHY,
    MODE_HINT,
    MODE_NUDGE,
    MODE_CHECK,
    MODE_GRADE,
    MODE_SHOW,
    MODE_GENERATE,
    MODE_VERIFY
};

/* The flag that asks for a mode, such as "--count", and the word for a level, such as "hard". */
const char *mode_flag(enum mode mode);
const char *level_name(pm_level level);

#endif
