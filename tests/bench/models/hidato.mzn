% Each number's cell, channelled with each cell's number, and a table of the cells that touch.
include "inverse.mzn";
include "table.mzn";

array[int] of int: givens;       % for each cell; 0 if it has none
array[int, 1..2] of int: touching;

set of int: cells = index_set(givens);
array[cells] of var cells: answer :: add_to_output;
array[cells] of var cells: place;

constraint forall(cell in cells where givens[cell] > 0)(
    answer[cell] = givens[cell] /\ place[givens[cell]] = cell);
constraint inverse(answer, place) :: domain;
constraint forall(number in cells where number > 1)(
    table([place[number - 1], place[number]], touching));

solve :: int_search(place, dom_w_deg, indomain_min) satisfy;
