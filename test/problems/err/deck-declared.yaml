title: Test
decks: [court]
scenes:
  a:
    goto: end
  end:
    ending: win
