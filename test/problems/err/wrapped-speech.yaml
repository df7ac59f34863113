# The suggested block says: "Hi," she said, and then she left.
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: "Hi," she said, and then
      she left.
    ending: win
