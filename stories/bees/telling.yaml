scenes:
  telling:
    title: The Telling
    text:
      - >-
        The sun is in the bottom of the apple trees. Dot climbs down and pulls up her
        socks.${if(major_coming, " The Major has come as far as the gate, and taken off his hat.",
        "")} You kneel in the grass and knock three times with the key.
      - The hum drops, and waits.
    choices:
      - text: '"I regret to inform you that Mrs Winifred Oake has passed away."'
        once: true
        say: The hum goes on waiting. "*Plainly*," says Dot.
      - text: '"Aunt Win is dead."'
        say: It is the first time you have said it. It turns out that you had not been told either.
        goto: keeper
      - text: '"She''s dead, and I should have come, and I didn''t."'
        do: achieve(plainly)
        say: >-
          A bee walks out on to your knuckle, looks you over, and does not sting. You have had
          absolutions that meant less.
        goto: keeper

  keeper:
    text:
      - >-
        A low note goes through the hive, and through the ground, and up into your knees. It lasts
        about as long as a breath.
      - >-
        "Now you say who's got them next," Dot whispers. "They have to know who to listen to."
    choices:
      - { text: '"You have me."', goto: stayed }
      - text: '"You have Dot, and the Major."'
        locked: { if: not major_coming, text: he is still in the Plough }
        goto: saturdays
      - { text: '"Nobody. You can go where you like."', goto: released }

  stayed:
    title: The Keeper
    text:
      - >-
        You lift the roof to see them settled. There is a label tied inside, where nobody would find
        it who had not got this far. *Thought so. Sheets are aired. Goose has lettuce at four.*
      - >-
        The bus comes, waits a little longer than it needs to, and goes. That night you open the
        hive book at the first clean page. *Told them,* you write, and then, since it is a thing
        they will want to know, *Told them the child is home.*
    ending: win

  saturdays:
    title: Saturdays
    text:
      - >-
        The Major comes through the gate as if it were mined. Dot shows him where to kneel. "Pym
        here," he tells the hive. "I understand you know about the hedge." Then he goes on, in a
        lower voice, and you and Dot take the goose for a walk.
      - >-
        You catch the last bus. But somebody has to wind that clock, and so you are on the first one
        next Saturday, and the Saturday after. As it comes round by the pond you look up. There are
        two small figures on the tower, and one of them is waving a stick.
    ending: win

  released:
    title: The Swarm
    text:
      - >-
        They stay the night, out of manners, and finish the cake. In the morning they go up over the
        orchard like smoke from a good bonfire, pass once round the tower, and make off toward the
        woods.
      - >-
        Dot does not speak to you for a year. Then a jar arrives at your office, very dark, with
        bits of tree in it. The label says *Found them. They are all right. Told them you asked.*
        You had not asked. You write back, and do.
    ending: neutral

  untold:
    title: The Bus
    text:
      - >-
        After all, they are only insects. You get a seat at the back, and have answered nine
        messages by the main road.
      - >-
        Years later, in a meeting, a bee comes in at the window and walks across the agenda. You
        find that you have stood up. "She's dead," you tell it, in front of everybody. But it is the
        wrong bee.
    ending: lose
