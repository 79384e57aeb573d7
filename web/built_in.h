/* The plugins that are linked into the page. mk/web.mk writes the table. */
#ifndef WEB_BUILT_IN_H
#define WEB_BUILT_IN_H

#include <pencilmark/plugin.h>

/* In order of name, ending with NULL. */
extern const pm_plugin *const built_in_plugins[];

/* NULL if none has the name. */
const pm_plugin *built_in_plugin(const char *name);

#endif
