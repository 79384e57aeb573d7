include "pencilmark.mzn";

predicate fzn_count_eq(array[int] of var int: x, var int: y, var int: c) =
    if is_fixed(y) then pencilmark_count(x, fix(y), c) else c = sum(v in x)(v = y) endif;
