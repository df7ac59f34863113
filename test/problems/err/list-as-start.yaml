title: Test
vars:
  clues: {start: [knife], show: Clues}
scenes:
  a:
    goto: end
  end:
    ending: win
