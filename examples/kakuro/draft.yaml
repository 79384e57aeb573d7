# A setter's first draft, which still has many solutions.
puzzle: kakuro
name: Draft
grid: |
  X     8\    20\   X     X     X
  \12   .     .     14\   X     X
  \15   .     .     .     17\   X
  X     \16   .     .     .     9\
  X     X     \15   .     .     .
  X     X     X     \10   .     .
