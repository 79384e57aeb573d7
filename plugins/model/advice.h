/* Refusing a line that the grammar cannot read, with the likeliest cure. */
#ifndef PLUGINS_MODEL_ADVICE_H
#define PLUGINS_MODEL_ADVICE_H

#include "model.h"

PM_NORETURN void refuse_name(const struct model *model, const struct lexer *lexer,
                             struct token name);

/* The next token is not what is `wanted`. */
PM_NORETURN void refuse_token(const struct lexer *lexer, const char *wanted);

#endif
