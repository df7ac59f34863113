title: T
screens:
  items:
    text: Nothing.
  stats:
    text:
      - cycle: [a, b]
      - music: ""
  Stats:
    text: Again.
scenes:
  a:
    ending: win
