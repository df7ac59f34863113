title: Test
functions:
  even(n): n == 0 or odd(n - 1)
  odd(n): n != 0 and even(n - 1)
scenes:
  a:
    goto: end
  end:
    ending: win
