title: Five-Letter Blocks
about: Set a message in blocks of five, as cipher clerks did.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
vars:
  message: ""
scenes:
  ask:
    input:
      prompt: What is the message?
      into: message
    goto: answer
  answer:
    text: ${blocks(message)}
    ending: neutral
