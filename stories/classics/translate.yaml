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
  rules:
    text: A pirate rolls every r, and adds an arrrr where there is none to roll.
    goto: ask
  ask:
    input:
      prompt: What shall I say?
      into: phrase
      examples: [rum or water]
    goto:
      - if: blocks(phrase) == ""
        say: There are no words there to translate.
        goto: ask
      - answer
  answer:
    text: ${pirate(phrase)}
    ending: neutral
