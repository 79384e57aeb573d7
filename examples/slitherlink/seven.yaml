puzzle: slitherlink
name: Seven
grid: |
  . . 1 . . 3 3
  . . 1 3 . . .
  . . 1 . . 0 2
  2 3 1 . . . 3
  2 2 3 2 . 1 .
  . 1 . 1 2 . 3
  3 2 3 . 2 2 3
