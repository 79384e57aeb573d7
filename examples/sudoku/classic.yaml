# Naked and hidden singles are enough for this one.
puzzle: sudoku
name: Classic
grid: |
  . 8 5 2 9 . . . 4
  . . . 6 . . 8 . .
  6 3 7 . . . 1 . .
  . 2 . . 8 7 . . 1
  7 . 8 . 3 . 2 . 6
  3 . . 4 6 . . 8 .
  . . 3 . . . 4 6 2
  . . 2 . . 6 . . .
  9 . . . 2 4 7 3 .
