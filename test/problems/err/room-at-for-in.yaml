title: Test
scenes:
  a:
    text: {if: at(porch), text: Cold.}
    goto: end
  porch:
    room: true
    choices:
      - {text: Leave, goto: end}
  end:
    ending: win
