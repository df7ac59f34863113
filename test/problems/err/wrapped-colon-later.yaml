# The suggested block says: It was late, and she said: go home.
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: It was late, and
      she said: go home.
    ending: win
