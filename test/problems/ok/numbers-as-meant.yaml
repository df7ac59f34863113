title: As meant
vars: {code: "1,5", dice: "2d6", date: 2020-01-02, motto: '“Onward”'}
scenes:
  s:
    text: ${code} ${dice} ${date} ${motto}
    choices:
      - {text: 1, goto: e}
      - {text: 2, goto: e}
      - {text: 10, goto: e}
  e: {ending: win}
