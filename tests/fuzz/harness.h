/* What the fuzz targets share. Each defines fuzz_one, which may be abandoned as any work may. */
#ifndef TESTS_FUZZ_HARNESS_H
#define TESTS_FUZZ_HARNESS_H

#include "formats/read/tree/tree.h"
#include "formats/write/result.h"
#include "library/puzzle/puzzle.h"

void fuzz_one(struct workspace *workspace, struct span input);
extern const char *const fuzz_plugins[]; /* the plugins that it uses; ends with NULL */

/* Stops the run, which makes libFuzzer keep the input. */
void require(bool holds, const char *claim);

/* Calls `work`. False if it was refused, in which case the error must be fit to show. */
bool attempt(struct workspace *workspace, void (*work)(void *), void *argument);

/* The input as a string. Abandons it unless it is text that a reader would hand on. */
const char *input_string(struct workspace *workspace, struct span input);

const pm_plugin *built_plugin(const char *name);
pm_puzzle *build(const pm_plugin *plugin, pm_node *definition);

#endif
