name: A number that matches no choice loses in the first scene
steps:
  - answer: 19
  - see: 19 is not a valid choice.
ending: dithered
