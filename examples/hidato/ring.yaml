puzzle: hidato
name: Ring
grid: |
  X  .  3  4  X
  .  1  .  6  .
  .  20 X  .  8
  17 .  14 .  9
  X  15 .  12 X
