% A Latin square, and a table of fillings for each cage.
include "all_different.mzn";
include "table.mzn";

int: side;
array[int] of set of int: cages; % cells count from 1, in reading order
array[int] of int: starts;       % where each cage's fillings begin, and the last one's end
array[int] of int: fillings;

array[1..side * side] of var 1..side: answer :: add_to_output;

constraint forall(i in 0..side - 1)(
    all_different([answer[i * side + j] | j in 1..side]) :: domain /\
    all_different([answer[j * side + i + 1] | j in 0..side - 1]) :: domain);
constraint forall(i in index_set(cages))(
    let { int: size = card(cages[i]) } in
    table([answer[cell] | cell in cages[i]],
          array2d(1..(starts[i + 1] - starts[i]) div size, 1..size,
                  [fillings[j] | j in starts[i]..starts[i + 1] - 1])));

solve :: int_search(answer, dom_w_deg, indomain_min) satisfy;
