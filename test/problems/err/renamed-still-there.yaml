title: Test
renamed: {a: end}
scenes:
  a:
    goto: end
  end:
    ending: win
