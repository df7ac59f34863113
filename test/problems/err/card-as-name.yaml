title: Test
scenes:
  a:
    card: court
    goto: end
  end:
    ending: win
