name: A number that matches no choice loses in the second scene too
steps:
  - Greet the parrot
  - answer: 4
  - see: 4 is not a valid choice.
ending: dithered
