# The suggested line says: sigh he went
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text:
      - First.
      - *sigh* he went
    ending: win
