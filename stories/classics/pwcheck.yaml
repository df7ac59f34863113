title: Password Check
about: See whether a password has enough letters and digits.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
vars:
  password: ""
  letters:
    start: 7
    min: 0
  digits:
    start: 1
    min: 0
scenes:
  rules:
    text: >-
      A good password has at least ${letters} small ${plural(letters, "letter", "letters")} from a to z,
      and ${digits} ${plural(digits, "digit", "digits")} from 0 to 9.
    goto: ask
  ask:
    input:
      prompt: "Password (an empty line stops):"
      into: password
      examples: [sesame]
    goto:
      - if: password == ""
        goto: done
      - say:
          - ${if(pwok(password, letters, digits), "True", "False")}
          - if: not pwok(password, letters, 0)
            text: It needs at least ${letters} small ${plural(letters, "letter", "letters")} from a to z.
          - if: not pwok(password, 0, digits)
            text: It needs at least ${digits} ${plural(digits, "digit", "digits")} from 0 to 9.
        goto: ask
  done:
    ending: neutral
