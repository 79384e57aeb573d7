/* How a client may protect itself from a plugin under test, which may crash or never return. That
 * takes a process or signals, which are not a library's to use. cli/guard.c is one such guard. */
#ifndef LIBRARY_GUARD_H
#define LIBRARY_GUARD_H

#include "core/base/budget.h"

/* Runs `work` apart, so that nothing comes of it but the `size` bytes of `notes`, which begin as
 * zero. They begin with an atomic_ulong, which `work` raises as each filter starts and again as it
 * returns. Returns what the plugin did wrong, such as "crashes (Aborted)", or else NULL. It keeps
 * to the budget's limits, whatever `work` does. */
typedef const char *guard(struct budget *budget, void (*work)(void *argument, void *notes),
                          void *argument, void *notes, size_t size);

#endif
