tiles: 7 2 4 5 0 6 8 3 1
x-most-states: 10000
