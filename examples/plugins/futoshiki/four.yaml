puzzle: futoshiki
name: Four
grid: |
  . . . .
  . . . .
  . . . 2
  . . . .
signs: [A1<B1, B1<C1, C1<D1, A3<A2, B2<B3, A4<A3, D2<C2]
