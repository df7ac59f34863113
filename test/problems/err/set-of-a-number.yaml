title: Test
vars:
  charm: {start: 50, min: 0, max: 100, show: Charm}
scenes:
  a:
    text: ${count(charm)}
    goto: end
  end:
    ending: win
