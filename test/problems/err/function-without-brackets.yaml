title: Test
functions:
  bonus: 1
scenes:
  a:
    goto: end
  end:
    ending: win
