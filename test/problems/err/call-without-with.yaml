title: Test
vars:
  charm: {start: 50, min: 0, max: 100, show: Charm}
scenes:
  a:
    call: fight
    goto: end
  fight:
    needs: [charm]
    return: true
  end:
    ending: win
