title: Test
vars:
  clues: {members: [knife, letter], show: Clues}
  note: {start: "", show: Note}
scenes:
  a:
    do: note = capital(list(clues))
    goto: end
  end:
    ending: win
