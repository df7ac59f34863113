title: Test
renamed: {a: hall}
scenes:
  a:
    goto: end
  end:
    ending: win
