puzzle: kakuro
name: Corner
grid: |
  X    4\   7\
  \3   .    .
  \8   .    .
