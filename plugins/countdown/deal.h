/* New games, dealt as on television. */
#ifndef COUNTDOWN_DEAL_H
#define COUNTDOWN_DEAL_H

#include <pencilmark/plugin.h>

extern const pm_generator dealer;

#endif
