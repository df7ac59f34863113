# Act one: meet the crew, and win (or lose) the gold that act two will ask for.

vars:
  signature: ""
  name:
    is: if(signature == "", "X", signature)
  talent:
    start: sums
    values:
      - sums
      - lying
      - barrels
  cipher: >-
    Commodore. Wait at the wig shop. I shall knock twice for each gun we carry and once for
    the bird.

scenes:
  hatch:
    title: "Act One: The Reasonable Doubt"
    text:
      - >-
        You put your head out of the hatch. There is a blue sky, a black flag, and a very large
        man throwing salt over his shoulder into your eyes.
      - >-
        "Stowaway," he says. "On a *Friday*. Oh, that's bad. That's worse than a priest."
      - if: has(torch)
        text: >-
          He pinches out your torch. "You'll have to keep that. It's bad luck to put one back."
    choices:
      - text: Ask to see the captain
        say: >-
          "Nobody's ever *asked* before," he says, and carries you there with some respect.
        do: respect += 1
      - text: Claim to be inspecting the barrels
        say: >-
          "How are they?" Cramped, you tell him. He nods, and picks you up by the belt.
      - text: Go quietly back down the ladder
        say: You get one rung. Then you are travelling aft, under his arm, like a rolled carpet.
    goto: cabin

  cabin:
    text:
      - >-
        Captain Constance Marrow has a cutlass, a headache and a portrait of her mother. The
        portrait is the most frightening of the three.
      - >-
        "Thank you, Bosun Nudge. Plank, I think, and then lunch." She looks up. The parrot has
        settled on your shoulder. She puts down her pen.
      - >-
        "That is Horace. He was Mother's. He has not sat on anyone since she was lost at sea,
        and I happen to need him in a good mood. What are you for?"
    choices:
      - text: Say that you can do sums
        do: talent = "sums"
        say: >-
          "How unusual," says a thin man in the corner, closing a ledger rather quickly.
      - text: Say that you are the terror of the seven seas
        do: talent = "lying"
        say: >-
          "Name them." You get as far as three, counting the Thames. "Well, you can lie," she
          says. "Badly, but you didn't wait to be asked."
      - text: Say that you can fit in a barrel
        do: talent = "barrels"
        say: >-
          "That has come up more often than you would think," she admits.
    goto: briefing

  briefing:
    text:
      - >-
        "Here is the position. Old Ma Marrow robbed every ship in these waters for forty years
        and never spent a penny. Tomorrow she will have been gone seven years, which makes her
        legally dead, and the bank must give up her chart."
      - >-
        "The chart leads to a door. The door opens for Horace. Questions?"
    choices:
      - text: Ask a question
        repeat: true
        choices:
          - text: What was your mother like?
            once: true
            say: >-
              "She once sank a Spanish galleon for not saying *please*." The captain sits up
              straighter. She does not seem to know that she has done it.
          - text: Who is the man with the ledger?
            once: true
            say: >-
              "Sallow, quartermaster," says the thin man. "Without prejudice, I advise the
              plank. I should be happy to look after the bird."
          - text: Is anyone chasing us?
            once: true
            say: >-
              "Commodore Fanshawe, of His Majesty's Navy. He has turned up everywhere we have
              been this year. It is remarkable, in a man who gets lost in his own wig."
          - text: That is all
            goto: articles
      - text: Ask only where to sign
        goto: articles

  articles:
    text: >-
      She pushes the ship's articles across the table. You have read worse contracts. You have
      written worse contracts.
    input:
      prompt: What name do you sign?
      into: signature
    goto: signed

  signed:
    do: gold += 4
    text:
      - >-
        "${pirate(name)}," says Horace, trying it for size.
      - >-
        "Four gold in advance," says the captain. "We reach port at dawn, and everything there
        costs money. Go and let the crew take it off you first."
    goto: deck

  deck:
    title: The Main Deck
    text:
      - sequence:
          - >-
            The *Reasonable Doubt* is ninety feet of other people's timber. Dice rattle in the
            forecastle, something squeals in the galley, and from the chart room comes the
            soft, legal sound of shuffling.
          - The sun climbs. Somebody is being sick in waltz time.
          - Two pirates go by, carrying a third. He says good afternoon.
          - A flying fish lands on the deck, looks round at the company, and leaves.
          - The shadows of the masts stretch out across the water.
          - The sun is on the horizon, and somebody is beating a saucepan.
      - if: gold == 20
        text: Your purse holds twenty gold, and no more. Anything over has gone down the scuppers.
    choices:
      - text: Visit the bosun's dice game
        once: true
        goto: forecastle
      - text: Follow the squealing to the galley
        once: true
        goto: galley
      - text: Look in on Mr. Sallow's card table
        once: true
        goto: chart_room
      - text: Go below to the guns
        once: true
        goto: gun_deck
      - text: Climb to the crow's nest
        once: true
        goto: crows_nest
      - text: Have a word with Horace
        call: horace
      - text: Go in to supper
        goto: supper

  forecastle:
    title: The Forecastle
    text:
      - >-
        Bosun Nudge wears nine lucky charms, and a tenth to ward off the combined effect.
      - >-
        "You bet, you call a number, I throw three bones. I pay your bet for each one that
        matches, and I keep it if none does. Three rounds, unless you get a feeling. Don't
        whistle, don't say *drown*, and don't think about rabbits."
    choices:
      - text: Play three rounds of dice
        locked:
          if: gold == 0
          text: your purse is empty
        goto: dice
      - text: Say that you have thought about rabbits
        say: >-
          "Then it's off," he whispers, and thanks you for your honesty.
        goto: deck

  dice:
    type: dice
    with:
      opponent: Nudge
      rounds: 3
      coins: gold
      max_stake: 3
    into:
      gold: coins
    outcomes:
      win:
        say: >-
          Nudge pays up, delighted. "You're *lucky*! Can I have a bit of your hair?"
      draw:
        say: >-
          "All square," says Nudge, turning pale. "That's the worst omen there is."
      lose:
        do: respect += 1
        say: >-
          "You've soaked up all the bad luck on the ship," says Nudge, moved. "That's a real
          shipmate. I'll tell the lads."
    goto: deck

  galley:
    title: The Galley
    text:
      - >-
        Mrs. Gammon has had the same stew on the boil since the old king died. Two piglets
        in quilted waistcoats are queuing at the end of her table.
      - >-
        "That's Port and that's Starboard, my duck, and they're not ingredients, they're
        *athletes*. You toss them on the flour sacks and score how they land. Roll as long as
        you dare, then bank it. Opposite sides and you lose the turn. If they touch, you lose
        the lot."
      - >-
        "Five gold if you beat me to twenty-five, and a bit on the side if you fancy it. If you
        don't, you taste the stew. I bank at ten, mostly. It's how I've kept my fingers."
    choices:
      - text: Toss the pigs
        goto: pigs
      - text: Back away from the stew
        say: It watches you go.
        goto: deck

  pigs:
    type: pigs
    with:
      opponent: Mrs. Gammon
      rules: official
      target: 25
      banks_at: 10
      coins: gold
      stake: 0
      max_stake: 3
    into:
      gold: coins
    outcomes:
      win:
        do: gold += 5
        say: >-
          The piglets take a bow. Mrs. Gammon fishes five gold pieces out of the stew, where
          she keeps them because nobody looks.
      lose: stew
    goto: deck

  stew:
    text: >-
      She holds out the ladle. Something in it surfaces, takes a breath and goes down again.
    choices:
      - text: Swallow it
        say: >-
          For a moment you can see through time. "That's the bay leaf," says Mrs. Gammon.
      - text: Pour it through a crack in the floor
        say: From the deck below comes a scream, and then a voice asking if there is any more.
    goto: deck

  chart_room:
    title: The Chart Room
    text:
      - >-
        The quartermaster has a new silk waistcoat, which is odd, because nobody has been paid
        since March. There is wig powder on his cuff, and a beak-shaped scar on his thumb.
      - >-
        "Twenty-one," he says. "Three hands at most, at two to four gold. The party of the first
        part, being you, may double on two cards, and receives a further six gold on rising
        from the table ahead. Ties are resolved in favour of the party of the second part."
      - >-
        "${pirate("Talk, you wretched bird")}," says Horace, in Mr. Sallow's voice. Mr. Sallow
        cannot think where he picks these things up.
    choices:
      - text: Play a hand of blackjack
        locked:
          if: gold < 2
          text: the stake is 2 gold
        goto: blackjack
      - text: Decline, without prejudice
        say: He makes a note of it.
        goto: deck

  blackjack:
    type: blackjack
    with:
      opponent: Mr. Sallow
      deck: cards
      double: true
      rounds: 3
      coins: gold
      stake: 2
      max_stake: 4
    into:
      gold: coins
    outcomes:
      win:
        do: gold += 6
        say: >-
          He counts out six coins. They are brand new, and smell faintly of the government.
      draw:
        say: >-
          "The parties are restored to their original positions," he says, with some distaste.
      lose:
        say: >-
          He writes you a receipt. "Always get a receipt," he says. "I never do *anything*
          without one."
    goto: deck

  gun_deck:
    title: The Gun Deck
    text:
      - >-
        "MIND THE BABIES," says Whispering Agnes, who has been master gunner for thirty years
        and last heard something in the first of them.
      - >-
        She introduces all four. "FAITH. HOPE. CHARITY. AND THIS IS DEBORAH. DEBORAH GETS
        NERVOUS IN BAD WEATHER. YOU HAVE TO SING TO HER."
    choices:
      - text: Tell Deborah she is a beautiful cannon
        do: respect += 1
        say: >-
          Agnes reads your lips, and her eyes fill. "SHE HAS HER FATHER'S MUZZLE."
      - text: Point out that the powder is stored by the stove
        say: >-
          "YES," says Agnes. "IT LIKES THE WARM."
    goto: deck

  crows_nest:
    title: The Crow's Nest
    text:
      - >-
        The cabin boy is up here, with a rug over his knees. Young Pip is seventy-four. There
        has never been a vacancy.
      - >-
        "I'm told I show promise," he says.
    choices:
      - text: Sit with him a while
        repeat: true
        choices:
          - text: Ask how Old Ma was lost
            once: true
            say: >-
              "Swept overboard in a flat calm, poor soul. With her armchair, her teapot and
              the best rowing boat. The sea is very cruel."
          - text: Ask about the parrot
            once: true
            say: >-
              "He keeps accounts, does Horace. Every kindness, every slight. Ma used to say
              that three good turns and he's yours for life."
          - text: Ask what he can see
            once: true
            say: >-
              "Nothing, since about fifty. But I can *hear* someone at the stern every night,
              working the shutter of a lantern."
          - text: Climb down
            goto: deck
      - text: Look down, and regret it
        say: You descend with your eyes shut. Horace calls out the rungs, not all of them truly.
        goto: deck

  supper:
    title: Supper
    text:
      - >-
        Mrs. Gammon serves the stew by the slice, and Mr. Sallow, the thin quartermaster, writes
        down who has had one. You are wedged between Agnes the gunner and Young Pip, the
        white-haired cabin boy.
      - >-
        "NEW HAND GIVES THE TOAST," says Agnes. Forty pirates raise their mugs and wait.
    choices:
      - text: Drink to absent friends
        say: >-
          "And absent legs," says somebody, and there is not a dry eye in the place. There are
          only about sixty to begin with.
      - text: Drink to a safe voyage
        do: respect -= 1
        say: >-
          Nudge screams. You have to go outside, turn round three times and apologise to the
          sea.
      - text: Drink to the captain
        say: >-
          "The captain," agrees the quartermaster, "for the time being." He is drinking water.
    goto: night

  night:
    title: The Middle Watch
    text:
      - >-
        At two in the morning Horace bites your ear. Someone in a cloak is standing at the
        stern rail, flashing a lantern at the empty sea.
      - Far out, the empty sea flashes back.
    choices:
      - text: Creep closer
        say: >-
          You move like a shadow, until the bucket. The figure bolts, dropping a bottle that
          it was about to throw.
      - text: Shout "Who goes there?"
        say: >-
          "No comment," says the figure, and bolts. A bottle rolls across the deck to your feet.
      - text: Send Horace
        say: >-
          There is a flutter, a crunch and a muffled oath. Horace walks back alone, rolling a
          bottle ahead of him.
    goto: bottle

  bottle:
    do: give(note); achieve(cipher)
    text:
      - There is a note inside, in the dreaded Naval Cipher, which no pirate has ever broken.
      - ${blocks(upper(cipher))}
      - You have a feeling that the Navy has only moved the spaces.
    choices:
      - text: Wake the captain
        say: >-
          "A spy, and no name," she says through the door. "If I accuse the wrong pirate, they
          will elect a new captain. Bring me *proof*. Bring it after nine."
      - text: Keep it to yourself
        say: >-
          You lie awake, listening to forty pirates snore, and wondering which of them is
          only pretending.
    goto: quay
