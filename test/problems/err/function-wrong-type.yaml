title: Test
functions:
  bonus(stat): floor(stat / 10)
scenes:
  a:
    text: ${bonus("high")}
    goto: end
  end:
    ending: win
