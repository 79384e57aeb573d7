# Each letter is a different digit, and the sum comes out.
puzzle: model
name: SEND + MORE = MONEY
variables:
  S M: 1..9
  E N D O R Y: 0..9
constraints:
  - different(S, E, N, D, M, O, R, Y)
  - the sum:
      1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E
      = 10000*M + 1000*O + 100*N + 10*E + Y
