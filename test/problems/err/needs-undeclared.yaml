title: Test
scenes:
  a:
    needs: [foe]
    goto: end
  end:
    ending: win
