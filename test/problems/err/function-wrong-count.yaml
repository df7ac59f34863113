title: Test
functions:
  bonus(stat): floor(stat / 10)
scenes:
  a:
    text: ${bonus(1, 2)}
    goto: end
  end:
    ending: win
