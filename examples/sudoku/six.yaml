# The boxes of a 6×6 are two cells high and three wide.
puzzle: sudoku
name: Six
grid: |
  3 2 . 5 . .
  . . 6 . . 4
  2 . . . 4 .
  . 6 . . . 5
  6 . . 4 . .
  . . 5 . 6 2
