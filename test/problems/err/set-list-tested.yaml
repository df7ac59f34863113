title: Test
vars:
  clues: {members: [knife, letter], show: Clues}
  all: {is: list(clues)}
scenes:
  a:
    text: {if: len(all) > 3, text: Many.}
    goto: end
  end:
    ending: win
