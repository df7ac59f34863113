title: Test
items:
  lamp: {name: the lamp, at: porch, start: true}
scenes:
  a:
    goto: end
  porch:
    room: true
    choices:
      - {text: Leave, goto: end}
  end:
    ending: win
