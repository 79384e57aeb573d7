largest: 5
x-require: domain
