title: Test
items:
  lamp: {name: the lamp, at: porch}
scenes:
  a:
    do: put(lamp)
    goto: end
  porch:
    room: true
    choices:
      - {text: Leave, goto: end}
  end:
    ending: win
