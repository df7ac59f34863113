# The suggested block says: The sign says: keep out
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: The sign says: keep
      out
    ending: win
