title: Test
vars:
  clues: {members: [knife, letter], show: Clues}
  note: {start: "", show: Note}
scenes:
  a:
    call: b
    with:
      note: Found ${list(clues)}
    goto: end
  b:
    needs: note
    return: true
  end:
    ending: win
