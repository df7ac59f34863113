title: Drowned Manor
id: drowned-manor
# Planted fault: burning the red book in the kitchen range. The study, and so the win, is lost for good,
# but the player can still die (dark, lake) or leave by the gate.
vars:
  fuel: { start: 12, min: 0, max: 40, show: Fuel }
  unlit:
    is: not (lit and (has(lamp) or at(lamp, here)))
flags: [lit, door_open, vault_open, dog_fed, shelf_open, roped, knows_spot, dug]
items:
  lamp: { name: the brass lamp, at: porch }
  oil: { name: the flask of oil, at: shed }
  matches: { name: the matches, at: kitchen }
  ironkey: { name: the iron key, at: well }
  brasskey: { name: the brass key, portable: true }
  rope: { name: the rope, at: stable }
  hook: { name: the boat hook, at: boathouse }
  grapnel: { name: the grapnel, portable: true }
  bone: { name: the bone, at: pantry }
  spade: { name: the spade, at: garden }
  book: { name: the red book, at: bedroom }
  lens: { name: the lens, at: attic }
  tube: { name: the copper tube, at: cellar }
  spyglass: { name: the spyglass, portable: true }
  crown: { name: the drowned crown, at: vault }
each_turn:
  - if: lit
    do: fuel -= 1
  - if: lit and fuel == 0
    do: lit = false
    say: The lamp goes out.
  - if: unlit and (in(tunnel) or in(vault))
    goto: eaten
everywhere:
  - text: Light the lamp
    if: has(lamp) and has(matches) and not lit and fuel > 0
    do: lit = true
    look: true
  - text: Put out the lamp
    if: has(lamp) and lit
    do: lit = false
  - text: Fill the lamp
    if: has(lamp) and has(oil)
    do: drop(oil); fuel += 25
  - text: Tie the rope to the hook
    if: has(rope) and has(hook)
    do: drop(rope); drop(hook); give(grapnel)
  - text: Fit the lens to the tube
    if: has(lens) and has(tube)
    do: drop(lens); drop(tube); give(spyglass)
scenes:
  gate:
    title: The Gate
    room: true
    text: The manor stands to the north. Bring out the crown.
    choices:
      - { text: North, goto: drive }
      - { text: Leave with the crown, if: has(crown), goto: won }
      - { text: Give up and go home, goto: quit }
  drive:
    title: The Drive
    room: true
    text: Weeds and gravel.
    choices:
      - { text: North, goto: porch }
      - { text: South, goto: gate }
      - { text: East, goto: garden }
      - { text: West, goto: stable }
  garden:
    title: The Garden
    room: true
    text: Roses gone wild.
    choices:
      - { text: West, goto: drive }
      - { text: North, goto: well }
      - { text: East, goto: shed }
      - text: Dig under the sundial
        if: has(spade) and knows_spot and not dug
        do: dug = true; give(brasskey)
        say: A brass key.
  well:
    title: The Well
    room: true
    text: A mossy rim.
    choices:
      - { text: South, goto: garden }
  shed:
    title: The Shed
    room: true
    text: Pots and spiders.
    choices:
      - { text: West, goto: garden }
  stable:
    title: The Stable
    room: true
    text: Old straw.
    choices:
      - { text: East, goto: drive }
      - { text: West, goto: lake }
  lake:
    title: The Lake
    room: true
    text: Black water.
    choices:
      - { text: East, goto: stable }
      - { text: North, goto: boathouse }
      - { text: Swim, goto: drowned }
  boathouse:
    title: The Boathouse
    room: true
    text: No boat.
    choices:
      - { text: South, goto: lake }
  porch:
    title: The Porch
    room: true
    text: An iron-bound door.
    choices:
      - { text: South, goto: drive }
      - { text: North, goto: hall, locked: { if: not door_open, text: the door is locked } }
      - text: Unlock the door
        if: has(ironkey) and not door_open
        do: door_open = true
        say: It turns.
  hall:
    title: The Hall
    room: true
    text: A hound lies on the stairs.
    choices:
      - { text: South, goto: porch }
      - { text: East, goto: kitchen }
      - { text: West, goto: library }
      - { text: Up, goto: landing, locked: { if: not dog_fed, text: the hound growls } }
      - text: Give the hound the bone
        if: has(bone)
        do: drop(bone); dog_fed = true
        say: He is yours.
  kitchen:
    title: The Kitchen
    room: true
    text: A cold range.
    choices:
      - { text: West, goto: hall }
      - { text: East, goto: pantry }
      - { text: Down, goto: cellar }
      - text: Burn the red book
        if: has(book) and has(matches)
        do: drop(book)
        say: It warms your hands.
  pantry:
    title: The Pantry
    room: true
    text: Bare shelves.
    choices:
      - { text: West, goto: kitchen }
  library:
    title: The Library
    room: true
    text: One gap in a row of red books.
    choices:
      - { text: East, goto: hall }
      - { text: North, goto: study, locked: { if: not shelf_open, text: a bookcase is in the way } }
      - text: Shelve the red book
        if: has(book)
        do: drop(book); shelf_open = true
        say: The bookcase swings.
  study:
    title: The Study
    room: true
    text: A broken stair rises to the tower.
    choices:
      - { text: South, goto: library }
      - { text: Up, goto: tower, locked: { if: not roped, text: the stair is gone } }
      - text: Throw the grapnel
        if: has(grapnel)
        do: drop(grapnel); roped = true
        say: It bites.
  landing:
    title: The Landing
    room: true
    text: Damp portraits.
    choices:
      - { text: Down, goto: hall }
      - { text: East, goto: bedroom }
      - { text: Up, goto: attic }
  bedroom:
    title: The Bedroom
    room: true
    text: A sagging bed.
    choices:
      - { text: West, goto: landing }
  attic:
    title: The Attic
    room: true
    text: Trunks.
    choices:
      - { text: Down, goto: landing }
  tower:
    title: The Tower
    room: true
    text: You can see the garden.
    choices:
      - { text: Down, goto: study }
      - text: Look through the spyglass
        if: has(spyglass) and not knows_spot
        do: knows_spot = true
        say: A cross is cut by the sundial.
  cellar:
    title: The Cellar
    room: true
    dark: unlit
    text: Dripping.
    choices:
      - { text: Up, goto: kitchen }
      - { text: North, goto: tunnel }
  tunnel:
    title: The Tunnel
    room: true
    dark: unlit
    text: A brass door.
    choices:
      - { text: South, goto: cellar }
      - { text: North, goto: vault, locked: { if: not vault_open, text: the door is locked } }
      - text: Unlock the brass door
        if: has(brasskey) and not vault_open
        do: vault_open = true
        say: It opens.
  vault:
    title: The Vault
    room: true
    dark: unlit
    text: Knee-deep water.
    choices:
      - { text: South, goto: tunnel }
  won: { text: The crown is yours., ending: win }
  quit: { text: You go home., ending: neutral }
  drowned: { text: The lake keeps you., ending: lose }
  eaten: { text: Something finds you in the dark., ending: lose }
