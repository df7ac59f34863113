title: Test
items:
  lamp: {name: the lamp, start: true, on_drop: {say: Clang.}}
scenes:
  a:
    goto: end
  end:
    ending: win
