# Colour the map of Australia so that no two neighbours match.
puzzle: model
name: Australia
variables:
  WA NT SA Q NSW V T: [red, green, blue]
constraints:
  - WA != NT
  - WA != SA
  - NT != SA
  - NT != Q
  - SA != Q
  - SA != NSW
  - SA != V
  - Q != NSW
  - NSW != V
