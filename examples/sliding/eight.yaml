puzzle: sliding
name: The hardest 8-puzzle
grid: |
  8 6 7
  2 5 4
  3 . 1
