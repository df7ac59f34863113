title: T
winnable: [hall]
scenes:
  hall: {goto: won}
  won: {ending: win}
