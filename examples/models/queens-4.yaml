# One queen stands in each column, and qN is the row of the Nth. No two attack each other.
puzzle: model
name: 4 queens
variables:
  q1 q2 q3 q4: 1..4
constraints:
  - q1 != q2 and abs(q1 - q2) != 1
  - q1 != q3 and abs(q1 - q3) != 2
  - q1 != q4 and abs(q1 - q4) != 3
  - q2 != q3 and abs(q2 - q3) != 1
  - q2 != q4 and abs(q2 - q4) != 2
  - q3 != q4 and abs(q3 - q4) != 1
