puzzle: kakuro
name: Needs sum-combination
grid: |
  X    X    23\  9\
  X    3\16 .    .
  \9   .    .    .
  \10  .    .    X
