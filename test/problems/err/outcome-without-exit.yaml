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
      rounds: 2
    outcomes:
      win: end
      lose: end
  end:
    ending: win
