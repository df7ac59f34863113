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
  ask:
    input:
      prompt: "Password (an empty line stops):"
      into: password
    goto:
      - if: password == ""
        goto: done
      - say: ${if(pwok(password, letters, digits), "True", "False")}
        goto: ask
  done:
    ending: neutral
