% An automaton for each line. Its state is a place in the line's pattern, such as 0 1 1 0 1 0 for
% the clue 2 1, and it stays on a 0 for as long as it reads blanks.
include "regular.mzn";

int: height;
int: width;
array[int, int] of int: clues; % the rows' and then the columns', padded with zeros

array[1..height, 1..width] of var 1..2: cell; % 2 is filled

predicate blocks(array[int] of var int: line, int: i) =
    let {
        array[int] of int: pattern = [0] ++ [
            bool2int(k <= clues[i, j]) | j in index_set_2of2(clues) where clues[i, j] > 0,
                                         k in 1..clues[i, j] + 1];
        int: last = length(pattern);
    } in regular(line, last, 2,
        array2d(1..last, 1..2, [
            if value = 0 /\ pattern[state] = 0 then state
            elseif state < last /\ pattern[min(state + 1, last)] = value then state + 1
            else 0 endif | state in 1..last, value in 0..1]),
        1, max(1, last - 1)..last);

constraint forall(r in 1..height)(blocks(row(cell, r), r));
constraint forall(c in 1..width)(blocks(col(cell, c), height + c));

array[int] of var int: answer :: add_to_output = array1d(cell);
solve :: int_search(answer, dom_w_deg, indomain_max) satisfy;
