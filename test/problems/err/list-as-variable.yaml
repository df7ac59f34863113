title: Test
vars:
  clues: [knife, letter]
scenes:
  a:
    goto: end
  end:
    ending: win
