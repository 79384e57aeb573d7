puzzle: kakuro
name: Needs required-digit
grid: |
  X   17\ 15\ X
  \15 .   .   13\
  \24 .   .   .
  X   \6  .   .
