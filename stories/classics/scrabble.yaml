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
  letter:
    is: lower(slice(word, position, position + 1))
  index:
    is: find("abcdefghijklmnopqrstuvwxyz", letter)
scenes:
  ask:
    input:
      prompt: Which word?
      into: word
      examples: [quartz]
    goto: tile
  tile:
    goto:
      - if: position >= len(word)
        goto: total
      - do:
          - if: index >= 0
            say: |
              letter: ${letter} (index: ${index})
              score for letter: ${scrabble(letter)}
          - position += 1
        goto: tile
  total:
    text: total score = ${scrabble(word)}
    ending: neutral
