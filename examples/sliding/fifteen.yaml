puzzle: sliding
name: A 15-puzzle
grid: |
  1  2  4  6
  13 3  9  7
  12 .  10 11
  14 8  15 5
