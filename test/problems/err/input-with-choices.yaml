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
    input:
      into: n
    choices:
      - text: A
  end:
    ending: win
