/* From text to a definition tree. Call these inside workspace_attempt: they refuse bad input. */
#ifndef FORMATS_READ_READ_H
#define FORMATS_READ_READ_H

#include "formats/read/document.h"
#include "formats/read/tree/node.h"

/* Keys to set in every definition, each "KEY=VALUE" with the value in YAML. */
struct settings {
    const char *const *items;
    size_t count;
};

/* A document of any kind as a map. `dialect` is the one that the splitter had. The tree
 * points into the document's bytes and file name, so keep those as long as the workspace. */
pm_node *read_document(struct workspace *workspace, const struct document *document,
                       struct dialect dialect, struct settings settings);

/* YAML or JSON held in a string, such as a plugin's example. Neither string is copied. */
pm_node *read_string(struct workspace *workspace, const char *file, const char *yaml);

/* Words from the command line in the plugin's short form. NULL if they are no attempt at one. */
pm_node *read_words(struct workspace *workspace, struct dialect dialect, const char *const *words,
                    size_t count, struct settings settings);

/* A definition that has nothing but the settings. */
pm_node *read_settings(struct workspace *workspace, struct settings settings);

/* Sets or replaces a key, given "KEY=VALUE" with the value in YAML. The string is not copied. */
void read_setting(pm_node *definition, const char *setting);

#endif
