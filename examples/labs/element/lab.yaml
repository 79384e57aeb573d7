largest: 9
x-require: domain
