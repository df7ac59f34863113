title: Test
scenes:
  a:
    draw: court
  riot:
    card: {deck: court, if: chance(50)}
    goto: end
  end:
    ending: win
