puzzle: kakuro
name: Needs box
grid: |
  X    X    X    8\   12\  X
  X    X    28\6 .    .    16\
  X    8\19 .    .    .    .
  \12  .    .    5\12 .    .
  \19  .    .    .    .    X
  X    \9   .    .    X    X
