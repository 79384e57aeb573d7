puzzle: kakuro
name: Needs what-if
grid: |
  X   7\  14\ X   X
  \14 .   .   8\  X
  \6  .   .   .   8\
  X   \9  .   .   .
  X   X   \8  .   .
