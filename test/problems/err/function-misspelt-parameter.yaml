title: Test
functions:
  bonus(stat): floor(stet / 10)
scenes:
  a:
    goto: end
  end:
    ending: win
