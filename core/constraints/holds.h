/* Filters for any constraint, which know nothing of it but `holds`. */
#ifndef CORE_CONSTRAINTS_HOLDS_H
#define CORE_CONSTRAINTS_HOLDS_H

#include <pencilmark/plugin.h>

enum { MOST_FILLINGS = PM_WIDEST_WITH_HOLES }; /* with more, they do nothing */

extern const pm_technique try_values;
extern const pm_technique check_when_full; /* only tests it, once every variable is fixed */
extern const pm_technique check_last_open; /* also filters the last open variable */

#endif
