# yaml-language-server: $schema=story.schema.json
title: The Lighthouse

cast:
  keeper: The keeper

vars:
  matches:
    start: 2
    min: 0
    show: Matches

items:
  oil: a can of lamp oil

scenes:
  door:
    text:
      - The light is out, and a ship is heading for the rocks.
      - keeper: My leg is broken. Can you climb?
    choices:
      - text: Say that you can
      - text: Mention your fear of heights
        say:
          - keeper: It is dark. You won't see them.
    then:
      - keeper: Take my matches, then. There are only two.
    goto: stairs

  stairs:
    text: The stairs wind up to the lamp, and down to the cellar.
    choices:
      - text: Search the cellar
        once: true
        do:
          - matches -= 1
          - give(oil)
        say: It costs you a match, but you find a can of *lamp oil*.
      - text: Climb to the lamp
        goto: lamp

  lamp:
    text: The great lamp is cold. You have ${matches} ${plural(matches, "match", "matches")}.
    choices:
      - text: Light the lamp
        locked:
          if: not has(oil)
          text: it has no oil
        goto: saved
      - text: Shout a warning
        goto: wrecked
      - text: Go back down
        goto: stairs

  saved:
    title: The Ship Turns
    text: The beam swings out, and the ship turns away.
    ending: win

  wrecked:
    title: On the Rocks
    text: The wind shouts louder.
    ending: lose
