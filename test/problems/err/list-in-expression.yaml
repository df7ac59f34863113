title: Test
vars:
  clues: {members: [knife, letter], show: Clues}
scenes:
  a:
    do: clues = [knife]
    goto: end
  end:
    ending: win
