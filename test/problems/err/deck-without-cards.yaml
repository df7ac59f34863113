title: Test
scenes:
  a:
    draw: court
  end:
    ending: win
