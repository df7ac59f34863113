title: Test
scenes:
  a:
    room: true
    items: [lamp]
    goto: end
  end:
    ending: win
