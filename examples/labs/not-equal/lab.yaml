largest: 4
x-require: domain
