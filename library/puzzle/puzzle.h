/* A puzzle: what a plugin has made of a definition. */
#ifndef LIBRARY_PUZZLE_PUZZLE_H
#define LIBRARY_PUZZLE_PUZZLE_H

#include <pencilmark/plugin.h>

#include "core/base/random.h"
#include "core/base/workspace.h"
#include "core/engine/context.h"
#include "core/engine/model.h"
#include "formats/write/write.h"

/* What the building calls keep for themselves. */
struct building {
    LIST(struct adoption) adoptions; /* the kernel's copy of each rule and taught technique */
    struct name_slot *by_name;       /* a hash table of the variables */
    size_t by_name_size, indexed;
    struct compound_start {
        bool is_open;
        size_t variables, constraints; /* how many there were */
    } compound;
    LIST(const struct use *) uses; /* each variable's small constraints, among the first `used` */
    size_t used;
};

struct pm_puzzle {
    struct subject subject; /* what a result sees; first, so that a pointer to either is both */
    struct workspace *workspace;
    struct arena *arena; /* the workspace's */
    const pm_plugin *plugin;
    void *data;               /* what the plugin's `build` returned */
    struct model *model;      /* empty in a move puzzle */
    struct move_puzzle *game; /* NULL in a constraint puzzle */
    struct picture *picture;  /* NULL until it is drawn */
    struct random random;     /* for generators */
    struct building building;
    struct suspects *proposals; /* where pm_propose_repair puts them, during `repair` */
    struct cut {                /* see pm_admit_cut */
        bool is_admitted, has_safe;
        int64_t safe;
    } cut;
    bool is_building;
    bool seeks_misprints; /* so a clue that cannot hold is not refused */
};

/* A puzzle with no definition yet: enough for the plugin's `read_short` or generator. */
pm_puzzle *puzzle_new(struct workspace *workspace, const pm_plugin *plugin);

/* Checks the definition's keys, has the plugin build it, and reads the player's entries. */
void puzzle_build(pm_puzzle *puzzle, pm_node *definition);

/* The puzzle on one line. Refuses one that the plugin's short form cannot hold. */
const char *puzzle_short_form(pm_puzzle *puzzle);

/* Before a result is written: has the plugin draw its puzzle, or put it on one line, if the style
 * needs that. The plugin may refuse. */
void describe_subject(const struct result *result, const struct style *style);

/* Copies a struct that a plugin filled in into one of today's size, or refuses it: see sized.h. */
void puzzle_adopt(pm_puzzle *puzzle, void *copy, size_t size, const void *original,
                  const char *type);

#endif
