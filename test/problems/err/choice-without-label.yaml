title: Test
scenes:
  a:
    choices:
      - goto: end
  end:
    ending: win
