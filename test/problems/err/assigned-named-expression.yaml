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
    do: twice = 1
    ending: win
  end:
    ending: win
