# yaml-language-server: $schema=walkthrough.schema.json
name: Lighting the lamp saves the ship
story: story.yaml
steps:
  - Say that you can
  - choose: Search the cellar
    see: lamp oil
    expect: has(oil)
  - Climb to the lamp
  - Light the lamp
ending: saved
