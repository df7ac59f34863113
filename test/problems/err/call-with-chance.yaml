title: Test
vars:
  charm: {start: 50, min: 0, max: 100, show: Charm}
scenes:
  a:
    call: fight
    with:
      charm: roll(1, 6)
    goto: end
  fight:
    needs: [charm]
    return: true
  end:
    ending: win
