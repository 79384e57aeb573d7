# a b c   The digits 1 to 9, with the same sum in each row, column and diagonal.
# d e f
# g h i
puzzle: model
name: A magic square
variables:
  a b c d e f g h i: 1..9
constraints:
  - the square: different(a, b, c, d, e, f, g, h, i)
  - a + b + c = 15
  - d + e + f = 15
  - g + h + i = 15
  - a + d + g = 15
  - b + e + h = 15
  - c + f + i = 15
  - a + e + i = 15
  - c + e + g = 15
  # Of its eight turns and reflections, keep one.
  - a < c and c < g
  - a < i
