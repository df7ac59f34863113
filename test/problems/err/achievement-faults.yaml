title: T
achievements:
  duel: {title: First Blood}
scenes:
  a:
    do: achieve(dual)
    text:
      - {if: duel, text: One.}
      - {if: has(duel), text: Two.}
      - {if: achieve(duel), text: Three.}
    ending: win
