title: Test
vars:
  clues: {members: [knife, letter], show: Clues}
scenes:
  a:
    do: give(knife)
    goto: end
  end:
    ending: win
