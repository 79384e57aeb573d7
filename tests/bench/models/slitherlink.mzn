% Sums for the numbers, a table at each dot, and cells coloured as inside or outside. There is one
% loop if each cell has a distance, crossing no line, from the border or from the first inside cell.
% The standard `connected` in place of that leaves most 10x10 puzzles unsolved for seconds.
include "table.mzn";

array[int] of int: from;         % for each edge, its two dots...
array[int] of int: to;
array[int, 1..2] of int: beside; % ...and its two cells, with 0 for outside the grid
array[int] of int: numbers;      % for each cell; -1 if it has none

set of int: edges = index_set(from);
array[edges] of var 0..1: answer :: add_to_output;
array[1..max(to)] of var 0..1: visited;
set of int: cells = index_set(numbers);
int: far = length(numbers) + 1;
array[0..far - 1] of var 0..1: inside;
array[0..far - 1] of var 0..far - 1: distance;
var cells: root;

constraint forall(cell in index_set(numbers) where numbers[cell] >= 0)(
    numbers[cell] = sum(edge in edges where cell in {beside[edge, 1], beside[edge, 2]})(answer[edge]));
constraint forall(dot in index_set(visited))(
    let { array[int] of var int: lines = [answer[edge] | edge in edges where dot in {from[edge], to[edge]}];
          int: n = length(lines) } in
    table([visited[dot]] ++ lines, array2d(1..1 + n * (n - 1) div 2, 1..n + 1, [0 | _ in 0..n] ++
          [bool2int(k in {0, i, j}) | i, j in 1..n where i < j, k in 0..n])));
constraint inside[0] = 0 /\ forall(edge in edges)(
    (answer[edge] = 1) = (inside[beside[edge, 1]] = 1 xor inside[beside[edge, 2]] = 1));
constraint distance[0] = 0 /\ forall(cell in cells)(
    distance[cell] = if root = cell then 0 else 1 + min([
        max(distance[beside[edge, 1] + beside[edge, 2] - cell], far * answer[edge])
        | edge in edges where cell in {beside[edge, 1], beside[edge, 2]}]) endif);
constraint inside[root] = 1 /\ forall(cell in cells)(inside[cell] = 1 -> root <= cell);

solve :: int_search(answer, dom_w_deg, indomain_max) satisfy;
