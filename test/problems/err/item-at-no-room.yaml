title: Test
items:
  lamp: {name: the lamp, at: a}
scenes:
  a:
    goto: end
  end:
    ending: win
