# The digits of a cage differ, and add up to its sum.
puzzle: sudoku
name: Killer
cages:
  - {sum: 24, cells: [r1c1, r1c2, r2c1]}
  - {sum: 10, cells: [r1c3, r1c4]}
  - {sum: 19, cells: [r1c5, r1c6, r1c7, r2c5]}
  - {sum: 6, cells: [r1c8, r2c8, r2c9]}
  - {sum: 6, cells: [r1c9]}
  - {sum: 7, cells: [r2c2, r3c2]}
  - {sum: 17, cells: [r2c3, r2c4, r3c4, r3c5]}
  - {sum: 17, cells: [r2c6, r2c7, r3c6]}
  - {sum: 13, cells: [r3c1, r4c1, r5c1]}
  - {sum: 15, cells: [r3c3, r4c3, r4c4]}
  - {sum: 14, cells: [r3c7, r3c8]}
  - {sum: 17, cells: [r3c9, r4c9]}
  - {sum: 8, cells: [r4c2, r5c2, r6c2]}
  - {sum: 23, cells: [r4c5, r4c6, r5c5, r5c6]}
  - {sum: 9, cells: [r4c7, r5c7, r6c7]}
  - {sum: 17, cells: [r4c8, r5c8, r6c8]}
  - {sum: 8, cells: [r5c3, r5c4]}
  - {sum: 10, cells: [r5c9, r6c9]}
  - {sum: 20, cells: [r6c1, r7c1, r7c2, r8c1]}
  - {sum: 18, cells: [r6c3, r6c4, r7c4]}
  - {sum: 23, cells: [r6c5, r7c5, r7c6, r8c5]}
  - {sum: 9, cells: [r6c6]}
  - {sum: 19, cells: [r7c3, r8c2, r8c3, r9c3]}
  - {sum: 8, cells: [r7c7, r7c8, r7c9]}
  - {sum: 11, cells: [r8c4, r9c4]}
  - {sum: 12, cells: [r8c6, r8c7]}
  - {sum: 21, cells: [r8c8, r9c7, r9c8]}
  - {sum: 7, cells: [r8c9, r9c9]}
  - {sum: 12, cells: [r9c1, r9c2]}
  - {sum: 5, cells: [r9c5, r9c6]}
