# How many of each should go in the pack?
puzzle: model
name: A knapsack
variables:
  tent stove: 0..1
  water food books: 0..4
constraints:
  - the weight: 11*tent + 5*stove + 4*water + 3*food + 2*books <= 30
  - cooking: food > 2 -> stove = 1
  - thirst: water >= 1
maximise: 20*tent + 6*stove + 7*water + 8*food + 3*books
