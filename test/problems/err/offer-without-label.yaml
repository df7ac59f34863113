title: Test
scenes:
  a:
    choices:
      - offer: court
  riot:
    card: {deck: court}
    goto: end
  end:
    ending: win
