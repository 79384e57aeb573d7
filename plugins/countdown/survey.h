/* A range of targets, answered from the tables. */
#ifndef COUNTDOWN_SURVEY_H
#define COUNTDOWN_SURVEY_H

#include <pencilmark/plugin.h>

bool survey_targets(pm_search *search, void *data, uint8_t *fewest);

#endif
