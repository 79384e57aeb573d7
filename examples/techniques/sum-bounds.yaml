puzzle: kakuro
name: Needs sum-bounds
grid: |
  X   X   18\ 3\
  X   4\6 .   .
  \14 .   .   .
  \5  .   .   X
