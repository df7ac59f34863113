title: T
items:
  oil: a can of oil
scenes:
  a:
    do: giv(oil)
    ending: win
