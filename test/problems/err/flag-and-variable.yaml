title: Test
vars:
  charm: {start: 50, min: 0, max: 100, show: Charm}
flags: [charm]
scenes:
  a:
    goto: end
  end:
    ending: win
