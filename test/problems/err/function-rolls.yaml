title: Test
functions:
  hit(skill): roll(2, 6) + skill
scenes:
  a:
    goto: end
  end:
    ending: win
