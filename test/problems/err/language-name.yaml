title: T
language: French
scenes:
  a:
    ending: win
