# Singles run dry here, and one step of `overlap` gets them going again.
puzzle: sudoku
name: Overlap
grid: |
  . . . . 3 . 7 . .
  . 1 2 4 . . . . .
  . 3 . . 6 7 . 1 4
  . 6 7 . . . 9 . 5
  3 . . . . . . . 6
  8 . 4 . . . 3 7 .
  6 7 . 3 5 . . 9 .
  . . . . . 2 8 5 .
  . . 5 . 7 . . . .
