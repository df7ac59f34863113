title: Test
items:
  key: a key
scenes:
  a:
    do: add(key)
    goto: end
  end:
    ending: win
