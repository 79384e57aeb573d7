/* FlatZinc's integer and Boolean builtins, and the globals that mznlib hands over. */
#include "flatzinc.h"

const struct builtin builtins[] = {
    {"int_eq", "ii", PAIR, PM_EQUAL, 0, "#0 = #1"},
    {"int_ne", "ii", PAIR, PM_NOT_EQUAL, 0, "#0 != #1"},
    {"int_le", "ii", PAIR, PM_AT_MOST, 0, "#0 <= #1"},
    {"int_lt", "ii", PAIR, PM_AT_MOST, 1, "#0 < #1"},
    {"int_ge", "ii", PAIR, PM_AT_LEAST, 0, "#0 >= #1"},
    {"int_gt", "ii", PAIR, PM_AT_LEAST, -1, "#0 > #1"},
    {"int_lin_eq", "kai", WEIGHTED, PM_EQUAL, 0, NULL},
    {"int_lin_ne", "kai", WEIGHTED, PM_NOT_EQUAL, 0, NULL},
    {"int_lin_le", "kai", WEIGHTED, PM_AT_MOST, 0, NULL},
    {"int_plus", "iii", PLUS, PM_EQUAL, 0, NULL},
    {"int_times", "iii", OPERATION, PM_PRODUCT, 0, "#2 = #0 * #1"},
    {"int_div", "iii", OPERATION, PM_QUOTIENT, 0, "#2 = #0 div #1"},
    {"int_mod", "iii", OPERATION, PM_REMAINDER, 0, "#2 = #0 mod #1"},
    {"int_min", "iii", OPERATION, PM_MINIMUM, 0, "#2 = min(#0, #1)"},
    {"int_max", "iii", OPERATION, PM_MAXIMUM, 0, "#2 = max(#0, #1)"},
    {"int_abs", "ii", OPERATION, PM_ABSOLUTE, 0, "#1 = abs(#0)"},
    {"int_pow", "iii", POWER, 0, 0, "#2 = pow(#0, #1)"},
    {"int_pow_fixed", "ici", POWER, 0, 0, "#2 = pow(#0, #1)"},
    {"set_in", "is", MEMBER, 0, 0, "#0 in #1"},
    {"array_int_minimum", "ia", EXTREMUM, PM_MINIMUM, 0, "#0 = min(#1)"},
    {"array_int_maximum", "ia", EXTREMUM, PM_MAXIMUM, 0, "#0 = max(#1)"},
    {"array_int_element", "iai", ELEMENT, 0, 0, "#2 = #1[#0]"},
    {"array_bool_element", "iai", ELEMENT, 0, 0, "#2 = #1[#0]"},
    {"array_var_int_element", "iai", ELEMENT, 0, 0, "#2 = #1[#0]"},
    {"array_var_bool_element", "iai", ELEMENT, 0, 0, "#2 = #1[#0]"},

    {"bool2int", "ii", PAIR, PM_EQUAL, 0, "#0 = #1"},
    {"bool_eq", "ii", PAIR, PM_EQUAL, 0, "#0 <-> #1"},
    {"bool_not", "ii", PAIR, PM_NOT_EQUAL, 0, "#0 xor #1"},
    {"bool_ne", "ii", PAIR, PM_NOT_EQUAL, 0, "#0 xor #1"},
    {"bool_xor", "ii", PAIR, PM_NOT_EQUAL, 0, "#0 xor #1"},
    {"bool_le", "ii", PAIR, PM_AT_MOST, 0, "#0 -> #1"},
    {"bool_lt", "ii", PAIR, PM_AT_MOST, 1, "#0 < #1"},
    {"bool_and", "ii", ALL_OF, PM_AT_LEAST, 0, NULL},
    {"bool_or", "ii", ANY_OF, PM_AT_LEAST, -1, NULL},
    {"bool_clause", "aa", CLAUSE, PM_AT_LEAST, -1, NULL},
    {"bool_lin_eq", "kai", WEIGHTED, PM_EQUAL, 0, NULL},
    {"bool_lin_le", "kai", WEIGHTED, PM_AT_MOST, 0, NULL},
    {"array_bool_and", "a", ALL_OF, PM_AT_LEAST, 0, NULL},
    {"array_bool_or", "a", ANY_OF, PM_AT_LEAST, -1, NULL},
    {"array_bool_xor", "a", PARITY, 0, 0, "xorall(#0)"},

    {"fzn_all_different_int", "a", DIFFERENT, 0, 0, "all_different(#0)"},
    {"pencilmark_table", "ak", TABLE, 0, 0, "table(#0)"},
    {"pencilmark_count", "aci", COUNT, 0, 0, "#2 = count(#0, #1)"},
    {"pencilmark_regular", "ackcs", REGULAR, 0, 0, "regular(#0)"},
    {0},
};

static void add_term(struct flatzinc *model, int64_t coefficient, struct operand operand)
{
    *PUSH(model->puzzle, model->terms) = (struct term){coefficient, operand};
}

/* The last term is a constant. */
void list_terms(struct flatzinc *model, const struct item *item)
{
    const struct builtin *builtin = item->builtin;
    const struct argument *arguments = item->arguments;
    int64_t excess = builtin->excess;
    model->terms.count = 0;
    for (size_t i = builtin->shape == WEIGHTED; builtin->signature[i]; i++) {
        bool is_last = !builtin->signature[i + 1], is_array = arguments[i].kind == ARRAY;
        int sign = is_last && builtin->shape != ALL_OF && builtin->shape != ANY_OF ? -1 : 1;
        for (size_t j = 0; j < (is_array ? arguments[i].count : 1); j++) {
            add_term(model,
                     builtin->shape == WEIGHTED && is_array ? arguments[0].items[j].number : sign,
                     is_array ? arguments[i].items[j] : arguments[i].scalar);
            excess += (builtin->shape == CLAUSE && is_last) - (builtin->shape == ALL_OF);
        }
    }
    add_term(model, 1, constant(excess));
}
