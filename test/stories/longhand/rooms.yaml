title: Drowned Manor
id: drowned-manor
# Planted fault: burning the red book in the kitchen range. The study, and so the win, is lost for good,
# but the player can still die (dark, lake) or leave by the gate.
vars:
  here:
    start: gate
    values:
      &places [
        gate,
        drive,
        garden,
        well,
        shed,
        stable,
        lake,
        boathouse,
        porch,
        hall,
        kitchen,
        pantry,
        library,
        study,
        landing,
        bedroom,
        attic,
        tower,
        cellar,
        tunnel,
        vault,
        held,
        nowhere,
      ]
  lamp_at: { start: porch, values: *places }
  oil_at: { start: shed, values: *places }
  matches_at: { start: kitchen, values: *places }
  ironkey_at: { start: well, values: *places }
  brasskey_at: { start: nowhere, values: *places }
  rope_at: { start: stable, values: *places }
  hook_at: { start: boathouse, values: *places }
  grapnel_at: { start: nowhere, values: *places }
  bone_at: { start: pantry, values: *places }
  spade_at: { start: garden, values: *places }
  book_at: { start: bedroom, values: *places }
  lens_at: { start: attic, values: *places }
  tube_at: { start: cellar, values: *places }
  spyglass_at: { start: nowhere, values: *places }
  crown_at: { start: vault, values: *places }
  fuel: { start: 12, min: 0, max: 40, show: Fuel }
  lit: false
  door_open: false
  vault_open: false
  dog_fed: false
  shelf_open: false
  roped: false
  knows_spot: false
  dug: false
  dark:
    is: (here == "cellar" or here == "tunnel" or here == "vault") and not (lit and (has(lamp) or lamp_at == here))
items:
  lamp: the brass lamp
  oil: the flask of oil
  matches: the matches
  ironkey: the iron key
  brasskey: the brass key
  rope: the rope
  hook: the boat hook
  grapnel: the grapnel
  bone: the bone
  spade: the spade
  book: the red book
  lens: the lens
  tube: the copper tube
  spyglass: the spyglass
  crown: the drowned crown
each_turn:
  - if: lit
    do: fuel -= 1
  - if: lit and fuel == 0
    do: lit = false
    say: The lamp goes out.
  - if: dark and here != "cellar"
    goto: eaten
scenes:
  gate:
    title: The Gate
    do: here = "gate"
    text:
      - The manor stands to the north. Bring out the crown.
      - &seen
        if: not dark
        else: It is pitch dark.
        text:
          - { if: lamp_at == here, text: You see the brass lamp. }
          - { if: oil_at == here, text: You see the flask of oil. }
          - { if: matches_at == here, text: You see the matches. }
          - { if: ironkey_at == here, text: You see the iron key. }
          - { if: brasskey_at == here, text: You see the brass key. }
          - { if: rope_at == here, text: You see the rope. }
          - { if: hook_at == here, text: You see the boat hook. }
          - { if: grapnel_at == here, text: You see the grapnel. }
          - { if: bone_at == here, text: You see the bone. }
          - { if: spade_at == here, text: You see the spade. }
          - { if: book_at == here, text: You see the red book. }
          - { if: lens_at == here, text: You see the lens. }
          - { if: tube_at == here, text: You see the copper tube. }
          - { if: spyglass_at == here, text: You see the spyglass. }
          - { if: crown_at == here, text: You see the drowned crown. }
    choices:
      - { text: North, goto: drive }
      - { text: Leave with the crown, if: has(crown), goto: won }
      - { text: Give up and go home, goto: quit }
      - &verbs
        - text: Take the brass lamp
          if: lamp_at == here and not dark
          do: give(lamp); lamp_at = "held"
        - text: Take the flask of oil
          if: oil_at == here and not dark
          do: give(oil); oil_at = "held"
        - text: Take the matches
          if: matches_at == here and not dark
          do: give(matches); matches_at = "held"
        - text: Take the iron key
          if: ironkey_at == here and not dark
          do: give(ironkey); ironkey_at = "held"
        - text: Take the brass key
          if: brasskey_at == here and not dark
          do: give(brasskey); brasskey_at = "held"
        - text: Take the rope
          if: rope_at == here and not dark
          do: give(rope); rope_at = "held"
        - text: Take the boat hook
          if: hook_at == here and not dark
          do: give(hook); hook_at = "held"
        - text: Take the grapnel
          if: grapnel_at == here and not dark
          do: give(grapnel); grapnel_at = "held"
        - text: Take the bone
          if: bone_at == here and not dark
          do: give(bone); bone_at = "held"
        - text: Take the spade
          if: spade_at == here and not dark
          do: give(spade); spade_at = "held"
        - text: Take the red book
          if: book_at == here and not dark
          do: give(book); book_at = "held"
        - text: Take the lens
          if: lens_at == here and not dark
          do: give(lens); lens_at = "held"
        - text: Take the copper tube
          if: tube_at == here and not dark
          do: give(tube); tube_at = "held"
        - text: Take the spyglass
          if: spyglass_at == here and not dark
          do: give(spyglass); spyglass_at = "held"
        - text: Take the drowned crown
          if: crown_at == here and not dark
          do: give(crown); crown_at = "held"
        - text: Drop something
          if: has(lamp) or has(oil) or has(matches) or has(ironkey) or has(brasskey) or has(rope) or has(hook) or has(grapnel) or has(bone) or has(spade) or has(book) or has(lens) or has(tube) or has(spyglass) or has(crown)
          choices:
            - text: Drop the brass lamp
              if: has(lamp)
              do: drop(lamp); lamp_at = here
            - text: Drop the flask of oil
              if: has(oil)
              do: drop(oil); oil_at = here
            - text: Drop the matches
              if: has(matches)
              do: drop(matches); matches_at = here
            - text: Drop the iron key
              if: has(ironkey)
              do: drop(ironkey); ironkey_at = here
            - text: Drop the brass key
              if: has(brasskey)
              do: drop(brasskey); brasskey_at = here
            - text: Drop the rope
              if: has(rope)
              do: drop(rope); rope_at = here
            - text: Drop the boat hook
              if: has(hook)
              do: drop(hook); hook_at = here
            - text: Drop the grapnel
              if: has(grapnel)
              do: drop(grapnel); grapnel_at = here
            - text: Drop the bone
              if: has(bone)
              do: drop(bone); bone_at = here
            - text: Drop the spade
              if: has(spade)
              do: drop(spade); spade_at = here
            - text: Drop the red book
              if: has(book)
              do: drop(book); book_at = here
            - text: Drop the lens
              if: has(lens)
              do: drop(lens); lens_at = here
            - text: Drop the copper tube
              if: has(tube)
              do: drop(tube); tube_at = here
            - text: Drop the spyglass
              if: has(spyglass)
              do: drop(spyglass); spyglass_at = here
            - text: Drop the drowned crown
              if: has(crown)
              do: drop(crown); crown_at = here
            - text: Never mind
        - text: Light the lamp
          if: has(lamp) and has(matches) and not lit and fuel > 0
          do: lit = true
        - text: Put out the lamp
          if: has(lamp) and lit
          do: lit = false
        - text: Fill the lamp
          if: has(lamp) and has(oil)
          do: drop(oil); oil_at = "nowhere"; fuel += 25
        - text: Tie the rope to the hook
          if: has(rope) and has(hook)
          do: drop(rope); drop(hook); give(grapnel); rope_at = "nowhere"; hook_at = "nowhere"; grapnel_at = "held"
        - text: Fit the lens to the tube
          if: has(lens) and has(tube)
          do: drop(lens); drop(tube); give(spyglass); lens_at = "nowhere"; tube_at = "nowhere"; spyglass_at = "held"
  drive:
    title: The Drive
    do: here = "drive"
    text:
      - Weeds and gravel.
      - *seen
    choices:
      - { text: North, goto: porch }
      - { text: South, goto: gate }
      - { text: East, goto: garden }
      - { text: West, goto: stable }
      - *verbs
  garden:
    title: The Garden
    do: here = "garden"
    text:
      - Roses gone wild.
      - *seen
    choices:
      - { text: West, goto: drive }
      - { text: North, goto: well }
      - { text: East, goto: shed }
      - text: Dig under the sundial
        if: has(spade) and knows_spot and not dug
        do: dug = true; give(brasskey); brasskey_at = "held"
        say: A brass key.
      - *verbs
  well:
    title: The Well
    do: here = "well"
    text:
      - A mossy rim.
      - *seen
    choices:
      - { text: South, goto: garden }
      - *verbs
  shed:
    title: The Shed
    do: here = "shed"
    text:
      - Pots and spiders.
      - *seen
    choices:
      - { text: West, goto: garden }
      - *verbs
  stable:
    title: The Stable
    do: here = "stable"
    text:
      - Old straw.
      - *seen
    choices:
      - { text: East, goto: drive }
      - { text: West, goto: lake }
      - *verbs
  lake:
    title: The Lake
    do: here = "lake"
    text:
      - Black water.
      - *seen
    choices:
      - { text: East, goto: stable }
      - { text: North, goto: boathouse }
      - { text: Swim, goto: drowned }
      - *verbs
  boathouse:
    title: The Boathouse
    do: here = "boathouse"
    text:
      - No boat.
      - *seen
    choices:
      - { text: South, goto: lake }
      - *verbs
  porch:
    title: The Porch
    do: here = "porch"
    text:
      - An iron-bound door.
      - *seen
    choices:
      - { text: South, goto: drive }
      - { text: North, goto: hall, locked: { if: not door_open, text: the door is locked } }
      - text: Unlock the door
        if: has(ironkey) and not door_open
        do: door_open = true
        say: It turns.
      - *verbs
  hall:
    title: The Hall
    do: here = "hall"
    text:
      - A hound lies on the stairs.
      - *seen
    choices:
      - { text: South, goto: porch }
      - { text: East, goto: kitchen }
      - { text: West, goto: library }
      - { text: Up, goto: landing, locked: { if: not dog_fed, text: the hound growls } }
      - text: Give the hound the bone
        if: has(bone)
        do: drop(bone); bone_at = "nowhere"; dog_fed = true
        say: He is yours.
      - *verbs
  kitchen:
    title: The Kitchen
    do: here = "kitchen"
    text:
      - A cold range.
      - *seen
    choices:
      - { text: West, goto: hall }
      - { text: East, goto: pantry }
      - { text: Down, goto: cellar }
      - text: Burn the red book
        if: has(book) and has(matches)
        do: drop(book); book_at = "nowhere"
        say: It warms your hands.
      - *verbs
  pantry:
    title: The Pantry
    do: here = "pantry"
    text:
      - Bare shelves.
      - *seen
    choices:
      - { text: West, goto: kitchen }
      - *verbs
  library:
    title: The Library
    do: here = "library"
    text:
      - One gap in a row of red books.
      - *seen
    choices:
      - { text: East, goto: hall }
      - { text: North, goto: study, locked: { if: not shelf_open, text: a bookcase is in the way } }
      - text: Shelve the red book
        if: has(book)
        do: drop(book); book_at = "nowhere"; shelf_open = true
        say: The bookcase swings.
      - *verbs
  study:
    title: The Study
    do: here = "study"
    text:
      - A broken stair rises to the tower.
      - *seen
    choices:
      - { text: South, goto: library }
      - { text: Up, goto: tower, locked: { if: not roped, text: the stair is gone } }
      - text: Throw the grapnel
        if: has(grapnel)
        do: drop(grapnel); grapnel_at = "nowhere"; roped = true
        say: It bites.
      - *verbs
  landing:
    title: The Landing
    do: here = "landing"
    text:
      - Damp portraits.
      - *seen
    choices:
      - { text: Down, goto: hall }
      - { text: East, goto: bedroom }
      - { text: Up, goto: attic }
      - *verbs
  bedroom:
    title: The Bedroom
    do: here = "bedroom"
    text:
      - A sagging bed.
      - *seen
    choices:
      - { text: West, goto: landing }
      - *verbs
  attic:
    title: The Attic
    do: here = "attic"
    text:
      - Trunks.
      - *seen
    choices:
      - { text: Down, goto: landing }
      - *verbs
  tower:
    title: The Tower
    do: here = "tower"
    text:
      - You can see the garden.
      - *seen
    choices:
      - { text: Down, goto: study }
      - text: Look through the spyglass
        if: has(spyglass) and not knows_spot
        do: knows_spot = true
        say: A cross is cut by the sundial.
      - *verbs
  cellar:
    title: The Cellar
    do: here = "cellar"
    text:
      - Dripping.
      - *seen
    choices:
      - { text: Up, goto: kitchen }
      - { text: North, goto: tunnel }
      - *verbs
  tunnel:
    title: The Tunnel
    do: here = "tunnel"
    text:
      - A brass door.
      - *seen
    choices:
      - { text: South, goto: cellar }
      - { text: North, goto: vault, locked: { if: not vault_open, text: the door is locked } }
      - text: Unlock the brass door
        if: has(brasskey) and not vault_open
        do: vault_open = true
        say: It opens.
      - *verbs
  vault:
    title: The Vault
    do: here = "vault"
    text:
      - Knee-deep water.
      - *seen
    choices:
      - { text: South, goto: tunnel }
      - *verbs
  won: { text: The crown is yours., ending: win }
  quit: { text: You go home., ending: neutral }
  drowned: { text: The lake keeps you., ending: lose }
  eaten: { text: Something finds you in the dark., ending: lose }
