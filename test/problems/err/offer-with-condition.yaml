title: Test
scenes:
  a:
    choices:
      - {offer: court, once: true}
  riot:
    card: {deck: court, label: Riot}
    goto: end
  end:
    ending: win
