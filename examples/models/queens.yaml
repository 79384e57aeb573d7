# One queen stands in each column, and qN is the row of the Nth. No two attack each other.
puzzle: model
name: 8 queens
variables:
  q1 q2 q3 q4 q5 q6 q7 q8: 1..8
constraints:
  - q1 != q2 and abs(q1 - q2) != 1
  - q1 != q3 and abs(q1 - q3) != 2
  - q1 != q4 and abs(q1 - q4) != 3
  - q1 != q5 and abs(q1 - q5) != 4
  - q1 != q6 and abs(q1 - q6) != 5
  - q1 != q7 and abs(q1 - q7) != 6
  - q1 != q8 and abs(q1 - q8) != 7
  - q2 != q3 and abs(q2 - q3) != 1
  - q2 != q4 and abs(q2 - q4) != 2
  - q2 != q5 and abs(q2 - q5) != 3
  - q2 != q6 and abs(q2 - q6) != 4
  - q2 != q7 and abs(q2 - q7) != 5
  - q2 != q8 and abs(q2 - q8) != 6
  - q3 != q4 and abs(q3 - q4) != 1
  - q3 != q5 and abs(q3 - q5) != 2
  - q3 != q6 and abs(q3 - q6) != 3
  - q3 != q7 and abs(q3 - q7) != 4
  - q3 != q8 and abs(q3 - q8) != 5
  - q4 != q5 and abs(q4 - q5) != 1
  - q4 != q6 and abs(q4 - q6) != 2
  - q4 != q7 and abs(q4 - q7) != 3
  - q4 != q8 and abs(q4 - q8) != 4
  - q5 != q6 and abs(q5 - q6) != 1
  - q5 != q7 and abs(q5 - q7) != 2
  - q5 != q8 and abs(q5 - q8) != 3
  - q6 != q7 and abs(q6 - q7) != 1
  - q6 != q8 and abs(q6 - q8) != 2
  - q7 != q8 and abs(q7 - q8) != 1
