name: Jam
grid: |
  . L E . I I
  . L E C C G
  X X E F . G
  H K K F . M
  H B B F . M
  . J J D D .
