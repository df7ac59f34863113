title: Test
vars:
  n: 0
  twice:
    is: n * 2
    show: Twice
scenes:
  first:
    goto: a
  a:
    type: dice
    with:
      rounds: n > 1
    goto: end
  end:
    ending: win
