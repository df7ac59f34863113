title: Test
vars:
  clues: {members: [knife, letter], show: Clues}
scenes:
  a:
    text:
      if: add(clues, knife)
      text: Sharp.
    goto: end
  end:
    ending: win
