title: Test
vars:
  a:
    is: b
  b:
    is: a
scenes:
  s:
    ending: win
