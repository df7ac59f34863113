title: Pirate Translator
about: Turn plain speech into pirate speak.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
vars:
  phrase: ""
scenes:
  ask:
    input:
      prompt: What shall I say?
      into: phrase
    goto: answer
  answer:
    text: ${pirate(phrase)}
    ending: neutral
