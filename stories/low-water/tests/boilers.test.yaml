name: Nothing against a fall
story: ../story.yaml
steps:
  - answer: Crane
  - “He.”
  - “Head office sent me the moment they heard.”
  - “It was four thousand when I last saw it.”
  - “I shall have to look first.”
  - “Your hands are shaking, Doctor.”
  - “Who else is on the island?”
  - “I ask them for nothing. It’s my job.”
  - Write it down.
  - “Why, what have you written?”
  - Stay where you are.
  - “And will Mrs Roake send it up?”
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - “I’ll be as brief as I can.”
  - Close the notebook
  - “I can find nothing against a fall.”
ending: end_blind
