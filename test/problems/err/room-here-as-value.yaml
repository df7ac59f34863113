title: Test
scenes:
  a:
    text: {if: here == "porch", text: Cold.}
    goto: end
  porch:
    room: true
    choices:
      - {text: Leave, goto: end}
  end:
    ending: win
