title: T
vars: {gold: 1, spare: 2}
items: {ghost: a ghost}
scenes:
  a:
    text: It says: no
    choises:
      - {text: Go, goto: hal, if: gold}
  hall: {text: Nothing}
  1: {type: dice, with: {rounds: -1}, goto: a}
  "1": {ending: win}
