title: Test
everywhere:
  - text: Sing
scenes:
  a:
    goto: end
  end:
    ending: win
