title: Test
vars:
  clues: {members: [knife, letter], show: Clues}
scenes:
  a:
    text: {if: knife in clues, text: Sharp.}
    goto: end
  end:
    ending: win
