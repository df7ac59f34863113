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
    do: n = roll(100000, 6)
    ending: win
  end:
    ending: win
