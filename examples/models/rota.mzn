% The cheapest week for three nurses. After a night comes another night, or a day off.
include "globals.mzn";

set of int: Shift = 1..3;
int: day = 1;
int: night = 2;
int: off = 3;
array[1..3, 1..7] of var Shift: shift;
array[1..3] of var set of 1..7: free;
array[1..3, Shift] of int: pay = [| 4, 7, 0 | 5, 6, 0 | 3, 9, 0 |];

constraint forall(n in 1..3)(regular(shift[n, ..], 2, 3, [| 1, 2, 1 | 0, 2, 1 |], 1, 1..2));
constraint forall(d in 1..7, s in {day, night})(count(shift[.., d], s, 1));
constraint forall(n in 1..3, d in 1..7)(d in free[n] <-> shift[n, d] = off);
constraint forall(n in 1..3)(card(free[n]) >= 2);
constraint table([shift[1, 6], shift[1, 7]], [| off, off | day, night |]);

solve minimize sum(n in 1..3, d in 1..7)(pay[n, shift[n, d]]);
