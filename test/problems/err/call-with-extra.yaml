title: Test
vars:
  charm: {start: 50, min: 0, max: 100, show: Charm}
scenes:
  a:
    call: b
    with: {charm: 1}
    goto: end
  b:
    return: true
  end:
    ending: win
