title: Test
vars:
  clues: {members: [knife, letter], show: Clues}
scenes:
  a:
    text: You have ${clues}.
    goto: end
  end:
    ending: win
