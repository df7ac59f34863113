title: Test
functions:
  bonus(stat): floor(stat / 10)
scenes:
  a:
    text: ${bonus}
    goto: end
  end:
    ending: win
