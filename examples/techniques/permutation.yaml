puzzle: kakuro
name: Needs permutation
grid: |
  X     X     X     15\   16\
  X     X     19\13 .     .
  X     17\17 .     .     .
  \23   .     .     .     X
  \14   .     .     X     X
