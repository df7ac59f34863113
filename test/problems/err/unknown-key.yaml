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
    gotoo: end
  end:
    ending: win
