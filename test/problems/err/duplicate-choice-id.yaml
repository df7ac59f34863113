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
    choices:
      - text: A
        id: x
      - text: B
        id: x
  end:
    ending: win
