# A scene that is entered with `call` and left with `return`, so that any act can use it.

vars:
  # Free text that is only ever shown costs the checker nothing.
  phrase: ""

scenes:
  horace:
    text:
      - if: fondness == 0
        text: Horace regards you with one eye. The other has better things to do.
        else:
          random:
            - Horace shuffles closer and tidies your eyebrow.
            - Horace leans against your ear like a warm feather duster.
            - Horace is chewing your collar, but fondly.
    choices:
      - text: Teach him to say something
        goto: lesson
      - text: Give him your cracker
        if: has(cracker)
        do:
          - drop(cracker)
          - fondness += 1
        say: He takes it like a man accepting an overdue apology.
      - text: Leave him to his thoughts
        return: true

  lesson:
    input:
      prompt: What do you say to him?
      into: phrase
    goto: recital

  recital:
    text:
      - >-
        "${trim(pirate(phrase))}," says Horace.
      - if: contains(lower(phrase), "r")
        text: Every R goes in single and comes out triple.
        else: You gave him no R to roll, so he has supplied four of his own.
    return: true
