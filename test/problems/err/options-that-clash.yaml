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
    type: pigs
    with:
      rolls: 2
      target: 3
    goto: end
  end:
    ending: win
