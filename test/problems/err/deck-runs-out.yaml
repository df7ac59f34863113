title: Test
scenes:
  a:
    draw: court
  riot:
    card: {deck: court, once: true}
    choices:
      - {text: Again, goto: a}
      - {text: Stop, goto: end}
  end:
    ending: win
