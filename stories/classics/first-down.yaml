title: First Down
about: Four downs to gain ten yards.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
vars:
  realistic: false
scenes:
  drive:
    text: You have four downs to gain ten yards. A play can lose ground as well as gain it.
    type: first-down
    with:
      yards: ${if(realistic, "realistic", "even")}
    outcomes:
      win: first_down
      lose: turnover
  first_down:
    ending: win
  turnover:
    ending: lose
