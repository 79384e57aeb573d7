puzzle: futoshiki
name: Four
grid: |
  . . . .
  . . . .
  . . . 2
  . . . .
signs: [r1c1<r1c2, r1c2<r1c3, r1c3<r1c4, r3c1<r2c1, r2c2<r3c2, r4c1<r3c1, r2c4<r2c3]
