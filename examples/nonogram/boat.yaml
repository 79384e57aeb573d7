puzzle: nonogram
name: Boat
rows:
  - 1
  - 2
  - 4
  - 6
  - 8
  - 1
  - 2 1 2
  - 8
  - 6
  - 1 1 2 1 1
columns:
  - 1 1
  - 1 2
  - 2 3
  - 3 2
  - 10
  - 4 3
  - 3 2
  - 2 3
  - 1 2
  - 1 1
