puzzle: countdown
name: Television
tiles: [7, 8, 50, 8, 1, 3]
target: 923
answer: (50 * 8 - 1) / 3 * 7 - 8
