% The solver's own forms of the global constraints, in which matrices are flat.
predicate pencilmark_table(array[int] of var int: x, array[int] of int: rows);
predicate pencilmark_count(array[int] of var int: x, int: value, var int: total);
predicate pencilmark_regular(array[int] of var int: x, int: symbols, array[int] of int: next,
                             int: start, set of int: accepting);
