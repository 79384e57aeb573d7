/* Judging what the player has filled in. */
#ifndef CORE_TEACH_MISTAKES_H
#define CORE_TEACH_MISTAKES_H

#include "core/engine/model.h"

struct mistakes {
    LIST(int) wrong; /* variables to erase */
    const char *message;
};

/* For marks that have no solution. False if the player is not at fault: `printed`, which is the
 * puzzle without them, has none either. */
bool find_mistakes(const struct model *model, const pm_set *printed, const pm_set *filled_in,
                   struct mistakes *found);

#endif
