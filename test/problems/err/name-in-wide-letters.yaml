title: Wide
scenes:
  a: {goto: ｓｈｏｒｅ}
  shore: {ending: win}
