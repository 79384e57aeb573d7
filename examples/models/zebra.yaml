# Five houses stand in a row. Each variable is the number of a house. Who owns the zebra?
puzzle: model
name: The zebra puzzle
variables:
  red green ivory yellow blue: 1..5
  English Spanish Ukrainian Norwegian Japanese: 1..5
  dog snails fox horse zebra: 1..5
  coffee tea milk juice water: 1..5
  chess golf darts tennis rowing: 1..5
constraints:
  - colour: different(red, green, ivory, yellow, blue)
  - nationality: different(English, Spanish, Ukrainian, Norwegian, Japanese)
  - pet: different(dog, snails, fox, horse, zebra)
  - drink: different(coffee, tea, milk, juice, water)
  - game: different(chess, golf, darts, tennis, rowing)
  - English = red
  - Spanish = dog
  - coffee = green
  - Ukrainian = tea
  - green = ivory + 1
  - chess = snails
  - golf = yellow
  - milk = 3
  - Norwegian = 1
  - abs(darts - fox) = 1
  - abs(golf - horse) = 1
  - tennis = juice
  - Japanese = rowing
  - abs(Norwegian - blue) = 1
