title: Test
vars:
  charm: {start: 50, min: 0, max: 100, show: Charm}
functions:
  twice(n): n + n
scenes:
  a:
    do: charm = twice(roll(1, 6))
    goto: end
  end:
    ending: win
