name: English board
grid: |
  X X o o o X X
  X X o o o X X
  o o o o o o o
  o o o . o o o
  o o o o o o o
  X X o o o X X
  X X o o o X X
