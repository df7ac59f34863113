# Act two: fetch the chart, spend the gold, and find out who the spy is.

vars:
  # A variable with `values` is tried in full by the checker, so it may go through any function.
  password:
    start: swordfish
    values:
      - swordfish
      - YOHOHO123
      - 15 men
      - pieces of 8
      - Horace1
  tattoo:
    start: mother
    values:
      - mother
      - treasure
      - buccaneer
      - mizzen
      - landlubber
      - rum
  knocks: 0

scenes:
  quay:
    title: "Act Two: Port Misgiving"
    text:
      - >-
        Port Misgiving was founded by people who had been asked to leave Tortuga. The *Doubt*
        ties up at dawn and fires all four of her guns in salute, damaging a warehouse.
      - >-
        "I can't go into the bank," says the captain. "I have been, and they remember. You have
        the face for it, ${name}. Box nine. We sail on the night tide."
      - >-
        Young Pip presses a list into your hand. "Ma only ever had five passwords. It'll be one
        of those."
    choices:
      - text: Walk up to the bank
        say: You have your pocket picked twice on the way. The second thief puts it all back.
      - text: Swagger up to the bank
        say: A woman asks if you have hurt your hip.
    goto: bank

  bank:
    title: Grabbit & Daughters, Bankers
    text:
      - >-
        The smell of ink makes you homesick. Behind the grille, the youngest Miss Grabbit
        offers her condolences, for which there is no charge on this occasion.
      - >-
        A brass plate reads: *For your security, every password must contain at least seven
        small letters and one numeral.*
    goto: grille

  grille:
    text: Pip's list says *swordfish*, *YOHOHO123*, *15 men*, *pieces of 8* and *Horace1*.
    input:
      prompt: Which password do you try?
      into: password
    goto:
      - if: pwok(password, 7, 1)
        goto: box_nine
      - refused

  refused:
    text:
      - if: pwok(password, 7, 0)
        text: >-
          "No numeral," says Miss Grabbit. "Besides, everybody's is *swordfish*."
        else: >-
          "Too few small letters," says Miss Grabbit. "We should never have allowed it."
      - if: gold > 0
        text: She charges you one gold piece for the disappointment.
        else: She looks into your purse for a fee, and shuts it again out of delicacy.
    choices:
      - text: Try another password
        do: gold -= 1
        goto: grille

  box_nine:
    do: give(chart); achieve(chart)
    text:
      - >-
        Box nine holds a chart of an island called Mother's Ruin, and a card: *Took you long
        enough.*
      - >-
        "Such a loss," says Miss Grabbit. "And so good about the rent on the box. She sends it
        every Christmas."
    choices:
      - text: Ask how a dead woman pays rent
        say: >-
          "Promptly," says Miss Grabbit. "It is all we ask."
      - text: Take the chart and go
        say: You put it down your shirt, where Port Misgiving will need longer to find it.
    goto: market

  market:
    title: Thieves' Market
    text:
      - sequence:
          - >-
            You have ${gold} gold, and there are no shops after tonight. Everything in the market
            fell off the back of a ship, in some cases while the ship was still using it.
          - cycle:
              - A man offers to sell you your own hat.
              - The town clock strikes three. It is a stolen clock, and keeps Lisbon time.
              - Somebody shouts "Stop, thief!" and the whole street stops.
    choices:
      - text: Browse the stalls
        goto: stalls
      - text: Get a tattoo (2 gold)
        id: tattooed
        once: true
        locked:
          if: gold < 2
          text: you cannot afford the ink
        do: gold -= 2
        goto: parlour
      - text: Call on the forger
        if: not has(pardon)
        goto: forger
      # However the games went, there is always this. It is paid for in respect.
      - text: Do some honest work
        locked:
          if: gold >= 6
          text: you are not that desperate
        goto: honest_work
      - text: Have a word with Horace
        call: horace
      - text: Leave the market and look into that note
        goto: wig_shop

  stalls:
    text:
      - The best stall sells fruit and ironmongery.
      - if: not chosen(mango)
        text: Horace has seen a mango, and has gone very still.
    choices:
      - text: Buy Horace the mango (3 gold)
        id: mango
        once: true
        locked:
          if: gold < 3
          text: too dear
        do:
          - gold -= 3
          - fondness += 1
        say: >-
          He eats it on your shoulder, with his whole face. You will be sticky until Tuesday.
          "${pirate("Marvellous")}," he says, very quietly.
      - text: Buy a torch (3 gold)
        if: not has(torch)
        locked:
          if: gold < 3
          text: too dear
        do:
          - gold -= 3
          - give(torch)
        say: >-
          "Treasure, is it?" says the stallholder. "It's always a cave." You stow it on the
          side away from the parrot.
      - text: Move on
        goto: market

  parlour:
    title: Madame Serif's
    text:
      - >-
        Madame Serif does only words. She has been asked for mermaids, and those customers now
        say MERMAID.
      - >-
        "Every letter has its price in pain, chéri. An E, a T, pouf, one point. It is the
        *rare* ones that make a man see God. Length is nothing. Score twenty, and the whole
        port will hear of it."
      - Her pattern book offers *mother*, *treasure*, *buccaneer*, *mizzen*, *landlubber* and *rum*.
    input:
      prompt: Which word will you wear?
      into: tattoo
    goto: needle

  needle:
    text: >-
      She inks ${upper(tattoo)} along your forearm, and chalks up ${scrabble(tattoo)} points.
    goto:
      - if: scrabble(tattoo) >= 20
        do: respect += 1
        say: >-
          The whole port does hear of it, at the second Z. When you come round, pirates are
          filing past with their hats off.
        goto: market
      - say: >-
          It is like being nibbled by a duckling. "I have given worse to bishops," she says.
        goto: market

  forger:
    title: The Genuine Article
    text:
      - sequence:
          - >-
            "Royal pardons," says the forger. "Good for one ship and all aboard. Better than
            the King's own. He has started copying my signature."
          - >-
            "Still twelve," says the forger. "I could do you a duke for ten, but he only
            forgives poaching."
    choices:
      - text: Buy a royal pardon (12 gold)
        locked:
          if: gold < 12
          text: you have only ${gold}
        do:
          - gold -= 12
          - give(pardon)
        say: >-
          "Don't fold it till the King's dry."
      - text: Say you are just looking
        say: He gives you his card. It is somebody else's.
    goto: market

  honest_work:
    do:
      - gold += 4
      - respect -= 1
    text:
      - cycle:
          - >-
            You spend an hour doing a fishmonger's accounts, for four gold. Half the crew see
            you through the window. Nudge covers the cabin boy's eyes.
          - >-
            You deliver a parcel, to the right address, with everything still in it. Four gold.
            "I'M NOT ANGRY," says Agnes, passing. "I'M DISAPPOINTED."
          - >-
            You paint a fence for four gold. Mrs. Gammon crosses the street.
    goto: market

  wig_shop:
    title: Periwig Lane
    text:
      - >-
        Dusk. There is one wig shop in Port Misgiving, and its back door has no handle. You
        take out the note again.
      - ${blocks(upper(cipher))}
    choices:
      - text: Knock
        goto: knocking
      - text: Bribe the wigmaker's boy (5 gold)
        locked:
          if: gold < 5
          text: he does not give credit
        do: gold -= 5
        say: He bites each coin, and shows you the coal hole.
        goto: among_wigs
      - text: Give it up and go to the tavern
        do: drop(note)
        say: You give the note to a goat, which gets through it faster than you did.
        goto: tavern

  knocking:
    input:
      prompt: How many times do you knock?
      into: knocks
      min: 1
      max: 12
    goto:
      - if: knocks == 9
        say: >-
          A bolt slides back. "You're early," says the wigmaker, not looking up. "Wait in the
          stockroom."
        goto: among_wigs
      - wrong_knock

  wrong_knock:
    text:
      - cycle:
          - A window opens overhead, and you receive the water that the wigs were washed in.
          - >-
            "We're shut," says the door. "And we are not a secret meeting."
      - >-
        "${pirate("Four guns, one bird")}," mutters Horace.
    choices:
      - text: Knock again
        goto: knocking
      - text: Step back and think
        goto: wig_shop

  among_wigs:
    do: drop(note)
    text: >-
      The stockroom is lined with wooden heads, each in its wig. You have barely got your
      bearings when there are nine knocks at the door, and boots on the stairs.
    choices:
      - text: Put on a wig and join the shelf
        say: >-
          You rest your chin between a judge and a dowager. Horace lies down on top and is a hat.
      - text: Get into the powder barrel
        say:
          - if: talent == "barrels"
            text: The captain was right. It does come up.
            else: It is roomier than the last one. Horace pulls the lid shut.
    goto: meeting

  meeting:
    text:
      - >-
        First comes a wig like a thundercloud, with Commodore Fanshawe somewhere in the lower
        part of it. After him comes Mr. Sallow.
      - >-
        "Got your second bottle. Capital. So you let 'em dig the stuff up, I wait outside the
        reef, and we hang the lot. And you want what, again?"
      - >-
        "One third, and the parrot stuffed. Here is your receipt for the advance, and I shall
        keep a copy. I never do anything without a receipt."
      - He lays his copy down to dry, a foot from your nose, and turns to find his gloves.
    choices:
      - text: Take the receipt
        do: give(receipt)
        say: >-
          *Received, fifty guineas, for treachery. J. Sallow.* You leave him a bill for two
          ringlets in its place, and he pockets it unread.
      - text: Keep perfectly still
        say: >-
          It is the best work you have ever done. The receipt leaves with Mr. Sallow, and you
          are left with the truth and no paperwork.
    goto: tavern

  tavern:
    title: The Hanged Optimist
    text:
      - sequence:
          - >-
            The crew are in the Hanged Optimist, under a sign that says *Nice View, Though*.
            They have been making one pint go round since six. Mr. Sallow slips in after you,
            and crooks a finger from a corner table.
          - A fight has broken out by the fire, but it is an old one and everyone knows the moves.
          - The candles are getting low, and so is the singing.
    choices:
      - text: Stand the crew a round (4 gold)
        once: true
        locked:
          if: gold < 4
          text: you cannot afford to be popular
        do:
          - gold -= 4
          - respect += 1
        say: >-
          They sing a song in your honour. It is an old song about a goat, but they have put
          your name in.
      - text: See what Mr. Sallow wants
        once: true
        goto: offer
      - text: Read the card in the window
        once: true
        goto: vacancy
      - text: Call it a night
        goto: last_orders

  offer:
    text:
      - >-
        "You are not a pirate," says Mr. Sallow. "You are a clerk with a bird on it. I am
        prepared to offer two hundred guineas for the bird."
      - Horace's claws tighten, very slightly, on your shoulder.
    choices:
      - text: Tell him Horace is not for sale
        say: >-
          "Then I shall have to make other arrangements for you," he says, and writes them down.
      - text: Ask to see the money
        say: It is all there, in a bag. He has also brought a smaller bag, with air holes.
        choices:
          - text: Sell the parrot
            goto: sold
          - text: Push it back across the table
            say: It is heavy, and takes a while. Horace breathes out.
          - text: Let Horace answer
            say: Horace answers. Mr. Sallow wraps his thumb in a napkin.
    goto: tavern

  vacancy:
    text:
      - >-
        *Wanted: bookkeeper for busy tavern. Dry bed. Floor stays level. No cannon.*
      - The landlady sees you reading it, and holds up a pie.
    choices:
      - text: Think of the treasure
        say: You think of it hard, with your back to the pie.
      - text: Ask about the hours
        say: >-
          "Nine to five," she says. You had forgotten that there were such beautiful words.
        choices:
          - text: Take the job
            goto: bookkeeper
          - text: Say that you have a prior engagement
            say: >-
              "They all do," she says, and glances up at the sign.
      - text: Turn the card to the wall
        say: There. Now nobody can be tempted.
    goto: tavern

  last_orders:
    text: >-
      A bell rings down at the harbour. "TIDE," confides Agnes, and some plaster comes down.
    choices:
      - text: Help carry Young Pip aboard
        say: He has had half a shandy and wants to fight the moon.
      - text: Run on ahead
        say: You are first up the gangplank, which is the only kind of plank you mean to try.
    goto: cast_off

  sold:
    title: Two Hundred Guineas
    text:
      - >-
        "${pirate("Traitor")}," says the smaller bag, as it is carried out.
      - >-
        You are a rich clerk in Port Misgiving, after dark, with a sack that clinks. You get
        very nearly to the corner.
      - >-
        The rest of your life is long and poor, and every parrot you meet already knows.
    ending: lose

  bookkeeper:
    title: A Steady Position
    text:
      - >-
        Horace takes the chart out of your shirt and flies it down to the harbour. He does not
        look back, although with his eyes he hardly needs to.
      - >-
        You keep the books of the Hanged Optimist for thirty-one years. The pie is excellent.
        On stormy nights you tell the customers about your life of piracy, and it takes about
        as long as it did.
    ending: neutral
