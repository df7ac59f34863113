# The suggested block says: "Hi," she said.
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: >- "Hi," she said.
    ending: win
