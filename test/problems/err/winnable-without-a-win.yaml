title: T
winnable: true
scenes:
  lost: {ending: lose}
