title: T
language: ru
scenes:
  a:
    text: ${plural(2, "кот", "коты")}
    ending: win
