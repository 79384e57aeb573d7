/* Results in the output protocol of the FlatZinc specification, which MiniZinc reads. */
#ifndef FORMATS_WRITE_FLATZINC_H
#define FORMATS_WRITE_FLATZINC_H

#include "formats/write/write.h"

void flatzinc_solution(struct text *out, const struct result *result, const pm_set *solution);
void flatzinc_result(const struct writer *writer, const struct result *result);

#endif
