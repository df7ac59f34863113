title: Test
flags:
  noble: false
scenes:
  a:
    goto: end
  end:
    ending: win
