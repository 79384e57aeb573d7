/* The strategies other than `forward`. */
#ifndef COUNTDOWN_STRATEGIES_H
#define COUNTDOWN_STRATEGIES_H

#include <pencilmark/plugin.h>

extern const pm_strategy forward_pruned, backward;

#endif
