title: Test
scenes:
  a:
    weight: 2
    goto: end
  end:
    ending: win
