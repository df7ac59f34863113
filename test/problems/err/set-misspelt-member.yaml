title: Test
vars:
  clues: {members: [knife, letter], show: Clues}
scenes:
  a:
    do: add(clues, knive)
    goto: end
  end:
    ending: win
