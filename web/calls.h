/* What the page asks besides pm_solve. Each call answers as that does, with one line of JSON. */
#ifndef WEB_CALLS_H
#define WEB_CALLS_H

#include <pencilmark/pencilmark.h>

#pragma GCC visibility push(default)

/* A list of the plugins: name, summary, rules, example, whether it has `moves`, and `shape`, which
 * is its generator's keys, or null if it has no generator. */
pm_status web_kinds(pm_listener *listener);

/* A constraint puzzle's picture, with room in each cell for any marks; its variables and clues, as
 * board.js reads them; and the player's `entries` and `marks`, a domain for each variable. */
pm_status web_board(const char *kind, const char *definition, pm_listener *listener);

#pragma GCC visibility pop
#endif
