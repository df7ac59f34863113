# Act four: the island, its one inhabitant, and the door that only a parrot can open.

vars:
  word:
    start: rum
    values:
      - rum
      - treasure
      - surrender
      - barrel-roller
      - please
      - mother
  # pirate() adds two letters for each R, making three. A word with no R gains an "arrrr".
  growls:
    is: if(contains(word, "r"), (len(pirate(word)) - len(word)) / 2 * 3, 4)
  tide:
    start: 0
    max: 3
  ma_is_friendly: false

scenes:
  beach:
    title: "Act Four: Mother's Ruin"
    text:
      - >-
        The sand has been raked. At the top of the beach, where the jungle begins, there is a
        doormat.
      - >-
        "Shore party, one clerk and one parrot," says the captain. "I dare not leave the ship.
        Mr. Sallow has been going round asking people if they are *happy*."
    choices:
      - text: Wipe your feet
        id: wiped
        say: Far up the hill, something that might be a spyglass flashes, and is lowered.
      - text: Stride boldly over the mat
        say: Far up the hill, somebody tuts. It carries for half a mile.
    goto: jungle

  jungle:
    text:
      - >-
        The jungle is hot, loud and sticky, like a tavern with more legs. After an hour the path
        ends at a gorge.
      - >-
        There is a rope bridge, most of it. There is a track down through a swamp. There is also
        a basket on a cable, marked *Clean Feet Only*.
    choices:
      - text: Ride in the basket
        locked:
          if: not chosen(wiped)
          text: you did not wipe your feet
        say: You sail across in comfort. There is a cushion.
        goto: cottage
      - text: Risk the bridge
        goto: bridge
      - text: Go down through the swamp
        goto: swamp

  bridge:
    text: >-
      Halfway over, you meet a goat coming the other way. The bridge is one goat wide.
    choices:
      - text: Lie down and let it walk over you
        say: It takes its time, and stops for a while on your kidneys to admire the view.
        goto: cottage
      - text: Stare it down
        goto:
          - if: chance(50)
            say: >-
              You give it the look that you kept for people claiming on lost luggage. It
              reverses all the way.
            goto: cottage
          - say: The goat has right of way, and explains this with its head.
            goto: swamp

  swamp:
    text:
      - >-
        The swamp is soft, warm and up to your chest. A log drifts alongside, and opens one eye.
    choices:
      - text: Fend it off with the torch
        if: has(torch)
        do: drop(torch)
        say: The crocodile accepts the torch, and goes away to think about it.
      - text: Throw it your purse
        do: gold = 0
        say: It swallows the purse and sinks without a word. You have known bankers like that.
      - text: Scream, and run along the top of the water
        do: respect -= 1
        say: It can be done, for short distances. They hear you on the ship.
    goto: cottage

  cottage:
    title: Dunplunderin
    text:
      - >-
        On the far side is a cottage with roses round the door and a cannon among the roses. A
        small old woman sits outside, in an armchair, with a teapot. You have seen her portrait.
      - >-
        "${pirate("Ma")}!" screams Horace.
      - >-
        "Never seen that bird before," she says, scratching him in exactly the right place. "I
        am a Mrs. Smith."
      - if: chosen(wiped)
        text: >-
          "I saw you wipe your feet. You may have the cup with the handle."
        else: >-
          "You did not wipe your feet. You may stand."
    choices:
      - text: Stay for tea
        goto: tea
      - text: Ask the way to the treasure
        say: >-
          "Up the hill, and no *good afternoon*. I don't know who brings people up these days."
        goto: cave_mouth

  tea:
    text: >-
      The tea would tan a saddle. "Seven years of coconut," she says. "I would kill for a dry
      cracker. I mean that as a plain statement of fact."
    choices:
      - text: Give her your cracker
        if: has(cracker)
        do:
          - drop(cracker)
          - ma_is_friendly = true
        say: >-
          It has been through a barrel and a storm. She eats it with her eyes shut. "I owe you
          one," she says, "and I have never left anyone owed, one way or the other."
      - text: Ask why Ma Marrow disappeared
        once: true
        say: >-
          "I expect she had a daughter who would never make a captain with her mother looking
          over her shoulder. I expect it was the hardest thing she ever did. Drink your tea."
        choices:
          - text: Say that the daughter is a fine captain
            do:
              - if: chosen(wiped)
                do: ma_is_friendly = true
                say: >-
                  She blows her nose like a broadside. "Pollen," she says. "You're a nicely
                  brought-up child. If you are ever in trouble, shout."
            say:
              - if: not chosen(wiped)
                text: >-
                  "I'd set more store by that from someone with clean boots."
          - text: Say that she might have written
            say: >-
              "She left a *poem*," says Mrs. Smith, and takes away the sugar.
      - text: Ask about the door
        once: true
        say: >-
          "It counts. So does the bird, in threes, unless you give him nothing to work with.
          But anybody properly brought up would get it first time."
      - text: Admire the spare room
        once: true
        say: >-
          "I could use a lodger who can do a crossword," she says. "It hasn't been invented,
          but I have the squares ruled."
        choices:
          - text: Move in
            goto: lodger
          - text: Say that the crew are counting on you
            say: >-
              "That lot can't count on their fingers. Most of them haven't the full set."
          - text: Say that you will think about it
            say: She nods. She has heard it from the goat.
      - text: Thank her and go on up the hill
        goto: cave_mouth

  cave_mouth:
    title: The Cave
    text:
      - >-
        The cave is shaped like a skull. Somebody has put up net curtains in the eyes. Inside,
        steps lead down, and down, toward the sound of the sea.
    choices:
      - text: Light the torch, at arm's length from Horace
        locked:
          if: not has(torch)
          text: you have no torch
        goto: lit_stair
      - text: Feel your way down in the dark
        goto: dark_stair

  lit_stair:
    text:
      - >-
        The light shows you a tripwire, a pit and a swinging axe, each with a neat label. You
        step round them.
      - >-
        At the bottom hangs a sampler, worked in cross-stitch: *What Is The Magic Word?*
    goto: door

  dark_stair:
    text: >-
      On the ninetieth step your ankle meets a wire. Something large begins to swish toward you.
    choices:
      - text: Duck
        say: >-
          It parts your hair. You go down the rest of the steps on your hands and knees, and it
          takes an hour.
      - text: Jump
        say: >-
          You land in a pit. The spikes have corks on, but it takes an hour to climb out.
    goto:
      - do: tide += 1
        goto: door

  door:
    text:
      - art: |2
             .-------------.
             |  R  R  R  R |
             |     .-.     |
             |    ( @ )    |
             |     `-'     |
          ~~~'-------------'~~~
      - >-
        The door is solid bronze, with a brass ear in the middle and a perch beside the ear. It
        is engraved: *FOUR Rs FROM THE BIRD, NO MORE AND NO FEWER.*
      - >-
        Horace steps on to the perch and waits to be told what to say. Sea water is
        ${if(tide == 0, "creeping across the floor", "already over your ankles")}.
    goto: ear

  ear:
    text: >-
      Six words are scratched on the wall, by way of help: *rum*, *treasure*, *surrender*,
      *barrel-roller*, *please* and *mother*.
    input:
      prompt: Which word do you give Horace?
      into: word
    goto: listening

  listening:
    text:
      - >-
        "${pirate(word)}," says Horace. Inside the door, a ratchet clicks ${growls} times.
    goto:
      - if: growls == 4
        say: >-
          There is a pause. Then, with the air of having waited years for someone to ask nicely,
          the door swings open.
        goto: vault
      - do: tide += 1
        goto: rising_water

  rising_water:
    text:
      - >-
        The door stays shut. The sea comes up to your
        ${if(tide == 1, "knees", tide == 2, "ribs", "chin")}.
      - if: tide == 2
        text: Three for every R, and no number of threes will make four. What if he had none?
    choices:
      - text: Try another word
        locked:
          if: tide == 3
          text: it would come out as bubbles
        goto: ear
      - text: Swim out and fetch Agnes
        if: tide >= 2
        goto: blasting

  blasting:
    do:
      - respect -= 1
      - fondness -= 1
    text:
      - >-
        At low water Agnes rows round with a keg. "IT'S A KIND OF PASSWORD," she says, lighting
        it.
      - >-
        The door goes one way and Horace's tail feathers go the other. He had one job, and had
        been looking forward to it for seven years. Agnes rows home to tell everybody.
    goto: vault

  vault:
    title: The Vault
    do: achieve(vault)
    text:
      - >-
        Forty years of plunder shine in the light from a sea-arch, all of it dusted. The best is
        packed in one great chest, on wheels. On the lid lies an envelope: *My Will. To be read
        before the whole crew, when they have washed.*
      - >-
        Under the arch floats the ship's best rowing boat. Nobody is watching. It would be
        eleven days to Jamaica.
    choices:
      - text: Wheel the chest back to the crew
        say: It has one bad wheel, and wants to go to Jamaica. You overrule it.
        goto: mutiny
      - text: Hold the will up to the light
        once: true
        say: >-
          You can make out *sound mind*, *ungrateful* and, several times, *Horace*.
      - text: Take a closer look at that boat
        once: true
        say: >-
          A plate on the stern says *Maximum load: one old lady, one armchair.* Horace gets off
          your shoulder and stands on a rock.
        choices:
          - text: Load the chest and row for it
            goto: sunk
          - text: Be ashamed of yourself
            say: You are. Horace gives it a moment, and gets back on.
          - text: Estimate the weight of the chest
            say: Nine old ladies, at the least. You step away, and Horace gets back on.

  lodger:
    title: The Spare Room
    text:
      - >-
        The *Doubt* waits a week, then slips away by night with the Navy after her. You watch
        from the veranda, shelling peas.
      - >-
        You rake the beach on Mondays and dust the treasure on Fridays. You never spend a penny
        of it. In the evenings Mrs. Smith cheats at cribbage, Horace tells you what she is
        holding, and it occurs to you that you ran away to sea and got clean across.
    ending: neutral

  sunk:
    title: Liquid Assets
    text:
      - >-
        For about forty yards you are the richest person in the Caribbean.
      - >-
        Then the boat goes down, slowly and then all at once, like any investment. You could let
        go of the chest. You are still going over the figures when you reach the bottom.
    ending: lose
