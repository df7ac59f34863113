name: Taking the torch with the parrot aboard is fatal
steps:
  - Greet the parrot
  - see: Good morrrning
  - Take the torch
  - see: the captain hears of it
  - see: You walk the plank
ending: singed
