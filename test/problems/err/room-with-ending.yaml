title: Test
scenes:
  a:
    room: true
    ending: lose
  end:
    ending: win
