title: Test
vars:
  charm: {start: 50, min: 0, max: 100, show: Charm}
scenes:
  a:
    do: charm %+= 20
    goto: end
  end:
    ending: win
