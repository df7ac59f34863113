title: Test
items:
  lamp: {name: the lamp, at: proch}
scenes:
  a:
    goto: end
  porch:
    room: true
    choices:
      - {text: Leave, goto: end}
  end:
    ending: win
