% One queen stands in each column, and q[i] is the row of the ith. No two attack each other.
include "globals.mzn";

int: n = 8;
array[1..n] of var 1..n: q;

constraint all_different(q);
constraint all_different([q[i] + i | i in 1..n]);
constraint all_different([q[i] - i | i in 1..n]);

solve :: int_search(q, first_fail, indomain_min) satisfy;
