puzzle: sudoku
name: Needs unique-digit
grid: |
  1 2 . .
  . . 2 .
  . 3 . .
  . . 3 4
