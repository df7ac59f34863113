title: Test
scenes:
  a:
    draw: cuort
  riot:
    card: {deck: court}
    goto: end
  end:
    ending: win
