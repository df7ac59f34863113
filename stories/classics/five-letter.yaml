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
  rules:
    text: Only the letters of your message are kept. They are set in blocks of five, five blocks to a line.
    goto: ask
  ask:
    input:
      prompt: What is the message?
      into: message
      examples: [Land ho]
    goto:
      - if: blocks(message) == ""
        say: There are no letters there to set.
        goto: ask
      - answer
  answer:
    text: ${blocks(message)}
    ending: neutral
