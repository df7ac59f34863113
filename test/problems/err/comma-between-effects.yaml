# The suggested line mends it.
title: T
vars: { gold: { start: 9, show: Gold } }
items: { ticket: a ticket }
scenes:
  a:
    choices:
      - { text: Buy, do: gold -= 8, give(ticket), goto: b }
  b: { ending: win }
