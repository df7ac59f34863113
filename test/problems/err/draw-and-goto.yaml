title: Test
scenes:
  a:
    draw: court
    goto: end
  riot:
    card: {deck: court}
    goto: end
  end:
    ending: win
