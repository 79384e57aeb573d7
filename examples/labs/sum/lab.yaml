largest: 9
x-require: bounds
