title: Word Score
about: Score a word, tile by tile.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
vars:
  word: ""
  position: 0
  skipped: false
  letter:
    is: lower(slice(word, position, position + 1))
  index:
    is: find("abcdefghijklmnopqrstuvwxyz", letter)
scenes:
  rules:
    text: Each letter from a to z scores its tile, from 1 for the common ones to 10 for q and z. Case does not matter.
    goto: ask
  ask:
    input:
      prompt: Which word?
      into: word
      examples: [quartz, "q!"]
    goto:
      - if: scrabble(word) == 0
        say: There are no letters from a to z there to score.
        goto: ask
      - tile
  tile:
    goto:
      - if: position >= len(word)
        goto: total
      - do:
          - if: index >= 0
            say: |
              letter: ${letter} (index: ${index})
              score for letter: ${scrabble(letter)}
          - if: index < 0
            do: skipped = true
          - position += 1
        goto: tile
  total:
    text:
      - if: skipped
        text: Characters other than a to z score nothing.
      - total score = ${scrabble(word)}
    ending: neutral
