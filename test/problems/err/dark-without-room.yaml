title: Test
scenes:
  a:
    dark: true
    goto: end
  end:
    ending: win
