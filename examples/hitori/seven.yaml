puzzle: hitori
name: Seven
grid: |
  4 3 6 4 7 2 5
  7 2 4 6 5 1 6
  2 4 4 7 6 5 1
  7 4 5 4 7 6 4
  4 7 1 6 5 3 4
  1 5 4 3 4 7 1
  4 6 7 6 1 4 2
