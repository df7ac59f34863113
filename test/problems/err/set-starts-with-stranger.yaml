title: Test
vars:
  clues: {members: [knife], start: [glove], show: Clues}
scenes:
  a:
    goto: end
  end:
    ending: win
