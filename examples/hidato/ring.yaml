puzzle: hidato
name: Ring
grid: |
  X  .  .  4  X
  .  1  .  .  7
  .  20 X  .  .
  17 .  14 11 9
  X  15 .  .  X
