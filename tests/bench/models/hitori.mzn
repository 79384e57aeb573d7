% Clauses for twins and for neighbours, and a distance from one white cell for each of the others.
% A cell's distance is the least of its neighbours' plus one, so the shading determines them all.
array[int, int] of int: grid;

set of int: rows = index_set_1of2(grid);
set of int: columns = index_set_2of2(grid);
int: far = length(grid);
array[rows, columns] of var bool: shaded;
array[rows, columns] of var 0..far: distance;
array[1..far] of var 0..1: answer :: add_to_output = [bool2int(cell) | cell in shaded];

constraint forall(r in rows, c, d in columns where c < d /\ grid[r, c] = grid[r, d])(
    shaded[r, c] \/ shaded[r, d]);
constraint forall(c in columns, r, s in rows where r < s /\ grid[r, c] = grid[s, c])(
    shaded[r, c] \/ shaded[s, c]);
constraint forall(r in rows, c in columns)(
    let { array[int] of var bool: beside = [
              shaded[s, d] | s in r - 1..r + 1, d in c - 1..c + 1
              where s in rows /\ d in columns /\ abs(r - s) + abs(c - d) = 1];
          var int: nearest = min([
              distance[s, d] | s in r - 1..r + 1, d in c - 1..c + 1
              where s in rows /\ d in columns /\ abs(r - s) + abs(c - d) = 1]);
          var bool: is_root = r = 1 /\ (c = 1 \/ c = 2 /\ shaded[1, 1]) } in
    forall(other in beside)(not shaded[r, c] \/ not other) /\ not forall(beside) /\
    (shaded[r, c] <-> distance[r, c] = far) /\
    (not shaded[r, c] -> distance[r, c] = if is_root then 0 else nearest + 1 endif));

solve :: bool_search(shaded, dom_w_deg, indomain_min) satisfy;
