# Act five: the bills come in. Nearly every choice here is opened by something done long before.

vars:
  votes:
    start: 0
    max: 2

scenes:
  mutiny:
    title: "Act Five: The Reckoning"
    text:
      - >-
        There turns out to be a tradesmen's path, which has you back on the beach in ten
        minutes. The whole crew is there. So is the captain, tied to a palm tree with a very
        tidy knot.
      - >-
        "There has been a change of management," says Mr. Sallow. "Shipmates, the Navy lies
        outside that reef. Somebody told them where to come. And who joined us last week, out
        of a *barrel*?"
      - They have brought the plank ashore specially, and set it up over a rock pool.
    choices:
      - text: Demand a trial under the articles
        say: >-
          "Clause twelve," you say. You are the only person who has ever read to the end.
        goto: trial
      - text: Challenge him to a duel
        goto: duel

  trial:
    text:
      - >-
        Nudge is made judge, and puts on a piece of seaweed. "Two good reasons and you're let
        off," he says. "It was three, but three's unlucky."
    goto: evidence

  evidence:
    text:
      - if: votes == 0
        text: Forty pirates fold their arms, or what they have.
        else: A murmur goes round. "That's one," says Nudge.
    choices:
      - text: Produce the receipt
        locked:
          if: not has(receipt)
          text: you have nothing in writing
        do: votes += 2
        say: >-
          Young Pip has it read to him, and passes it on. "A forgery!" cries Mr. Sallow. "The
          real one is here in my pocket!" There is a silence. "That's two on its own," says Nudge.
      - text: Call Horace as a witness
        once: true
        locked:
          if: fondness == 0
          text: he owes you nothing
        do: votes += 1
        say: >-
          Horace clears his throat. "${pirate("Dear Commodore, further to our treachery")}," he
          says, in a thin, dry voice that everybody knows.
      - text: Explain the ship's accounts
        once: true
        locked:
          if: not chosen(accounts)
          text: you never read them
        do: votes += 1
        say:
          - >-
            You lay it out on the sand, in shells. It takes some time, but at last they see
            where their wages have gone. Mr. Sallow is wearing them.
          - if: talent == "sums"
            text: >-
              "I was *told* there would be sums," says the captain, from her tree.
      - text: Ask who will speak for you
        once: true
        locked:
          if: respect < 3
          text: nobody would
        do: votes += 1
        say: >-
          "I will," says Mrs. Gammon. "So will I," says Pip. "WHAT'S HAPPENING?" says Agnes, but
          she comes and stands next to you.
      - text: Rest your case
        say:
          - if: talent == "lying"
            text: You add that you are the terror of the seven seas. It does not help.
        goto:
          - if: votes == 1
            goto: omen
          - plank
    goto:
      - if: votes == 2
        say: >-
          Nudge bangs a coconut. "Not guilty! And somebody sit on the quartermaster."
        goto: acquitted
      - evidence

  omen:
    text: >-
      "One reason's only half," says Nudge. "We'll have to ask the crab." He draws a line in the
      sand, and sets a crab on it.
    goto:
      - if: chance(60)
        say: >-
          The crab walks over to Mr. Sallow and takes hold of his ankle. No pirate would argue
          with evidence like that.
        goto: acquitted
      - say: The crab gives you a long, regretful look, and goes the other way.
        goto: plank

  duel:
    text:
      - >-
        Somebody lends you a cutlass and shows you which end. Mr. Sallow draws a rapier as thin
        as his smile. In his other hand, held well back, is the ledger.
    choices:
      - text: Poke the thing he loves
        if: chosen(fencing)
        say: >-
          You lunge at the ledger. He shrieks, and drops his sword to shield it. Out of the back
          flutters a year of letters from the Commodore. "That's my duck," says Mrs. Gammon.
        goto: acquitted
      - text: Shut your eyes and swing
        goto:
          - if: chance(40)
            say: >-
              You miss him and hit the palm tree. A coconut does the rest. When he falls, the
              Navy's new guineas roll out of every pocket.
            goto: acquitted
          - say: When you open them, he is holding both swords.
            goto: plank
      - text: On second thoughts, demand a trial
        goto: trial

  plank:
    text:
      - >-
        You walk the plank. The rock pool is eight inches deep, so after some discussion they
        agree to maroon you as well.
      - Mr. Sallow has the chest loaded into the longboat. You have time for a few last words.
    choices:
      - text: Shout for Mrs. Smith
        locked:
          if: not ma_is_friendly
          text: you are not on those terms with anyone
        goto: ma_arrives
      - text: Say that you will be writing to complain
        goto: marooned

  ma_arrives:
    text:
      - >-
        There is a distant thud among the roses. A cannonball removes Mr. Sallow's hat.
      - >-
        "**Josiah Sallow**," says the hill. "I can see you from here. Tell them what you did."
      - >-
        "It's her *ghost*," moans Nudge. Mr. Sallow confesses to everything, including some
        business with a jam jar when he was six.
    goto: acquitted

  acquitted:
    text:
      - >-
        The captain is untied. She rubs her wrists and looks at Mr. Sallow, who has begun to
        say something about a notice period.
      - >-
        "Yours, I think, ${name}. What shall we do with him?"
    choices:
      - text: Leave him on the island
        say: >-
          He is last seen walking up the beach. He does not wipe his feet. You almost pity him.
      - text: Make him assistant to the cabin boy
        say: >-
          "*Staff*," breathes Young Pip. "At my age!"
      - text: Sentence him to a bowl of the stew
        say: Some of the harder men look away.
    goto: blockade

  blockade:
    title: His Majesty's Ship Insufferable
    text:
      - >-
        That leaves only the sixty-gun warship. By sunset the chest is aboard, the *Doubt* is
        under sail, and HMS *Insufferable* is lying across the one way out.
      - >-
        "Ahoy, pirates!" calls the Commodore, through a trumpet. "I'm coming in to hang you!
        Which way is it, round these rocks?"
    choices:
      - text: Wave the royal pardon
        if: has(pardon)
        goto: inspection
      - text: Give him directions
        goto: directions
      - text: Let Agnes answer
        goto: broadside
      - text: Offer him the chest to go away
        goto: ransom

  inspection:
    text:
      - >-
        The Commodore is rowed across, and reads it with his finger. "Dash it. That's the
        King's hand all right. Better than usual."
      - >-
        "It means you must all give up piracy, of course. For good. Is that what you want?"
    choices:
      - text: Accept His Majesty's mercy
        goto: pardoned
      - text: Say that you were only showing it to him
        do: drop(pardon)
        say: >-
          "Oh, jolly good," he says, and tears it up, and is rowed back. "Now then! Which way
          round these rocks?"
        goto: directions

  directions:
    text: >-
      You take up the trumpet. The Commodore is a fool, but his sailing master is not, and will
      only believe advice that *sounds* safe. It had better not be.
    choices:
      - text: Tell him to keep to the black water
        say: >-
          It is excellent advice. He takes it, and arrives without a scratch.
        goto: broadside
      - text: Tell him to follow the lovely turquoise water
        say: >-
          "How pretty," says the Commodore. There is a long, expensive noise. The ship stops,
          and the wig goes on for another thirty yards.
        goto: escape
      - text: Tell him to ram the Bishop
        say: >-
          There is a short conference. "My man says that's a *rock*," calls the Commodore, hurt,
          and sends a boat ahead to find the channel.
        goto: broadside

  broadside:
    text:
      - >-
        The *Insufferable* opens her gunports. It takes some time. Agnes spits on her hands.
        "ONE SHOT, BEFORE THEY'RE READY. WHO'S IT TO BE?"
    choices:
      - text: Deborah
        locked:
          if: not deborah_aboard
          text: she is at the bottom of the sea
        say: >-
          Deborah has been frightened all her life, and has been saving it up. The ball takes
          off the enemy's rudder, bounces, and comes back for the mainmast.
        goto: escape
      - text: Faith
        say: Faith is blind.
        goto: long_shot
      - text: Hope
        say: Hope springs, and is dragged back into position.
        goto: long_shot
      - text: Charity
        say: Charity begins at home, by removing part of your own rail.
        goto: long_shot

  long_shot:
    goto:
      - if: chance(30)
        say: >-
          But the ball, wandering on, goes through the wig. The Commodore orders all boats away
          to rescue it.
        goto: escape
      - hanged

  ransom:
    text: >-
      The captain looks at the chest, and then at her crew, for about as long as it takes to
      count forty. "It would work," she says. "I should never hear the end of it, but it would."
    choices:
      - text: Hand over the chest
        goto: penniless
      - text: Think again, and give him directions
        goto: directions

  escape:
    text:
      - >-
        The *Reasonable Doubt* goes out past the Navy with all her flags flying, and some of
        her washing.
      - >-
        On the headland stands a small figure with a teapot. The wind brings two words across
        the water. They are "Properly done."
      - >-
        The captain looks through her spyglass for a long time. "A trick of the light," she
        says, and has to wipe the eyepiece. "We might call here at Christmas. Read the will,
        ${name}."
    choices:
      - text: Break the seal
        goto: will
      - text: Make the crew wash first
        say: It takes an hour. Two of them turn out to be the same man.
        goto: will

  will:
    text:
      - >-
        *I, Ma Marrow, being of sound mind and officially drowned, leave half to the crew, who
        will waste it. To Constance I leave the rank of Admiral. She can steal her own fleet.*
      - >-
        *The other half is Horace's, as the only one who ever listened. Whoever he picks shall
        carry it for him, and have the old Doubt too, if the crew will stand for it.*
      - >-
        Horace climbs to the top of the wheel. He looks along the faces, one by one. You can
        see him going through the accounts.
    choices:
      - text: Hold out your arm
        say:
          - if: chosen(tattooed)
            text: It is the one that says ${upper(tattoo)}, and the letters are shaking.
            else: You have held steadier things.
      - text: Look modestly out to sea
        say: You give it everything you have.
    goto:
      - if: fondness == 3 and respect >= 5
        goto: captain
      - if: fondness == 3
        goto: treasurer
      - fair_share

  captain:
    title: The Parrot's Share
    do: achieve(skipper)
    text:
      - art: |2
               .--.
              ( o  )>
              /)  (
             //)  )
          ==//=""=====
           //
      - >-
        A cracker, a mango, and a hand in a storm. It balances. Horace comes down on your
        shoulder like a seal on a document.
      - >-
        "${pirate("Skipper")}," he says, and the crew's roar takes the gulls off the Bishop.
        Agnes hears it. She asks what it was.
      - >-
        Captain ${name} of the *Reasonable Doubt* becomes the most feared name on the Main. You
        rob only ships insured with your old firm, and you always help them fill in the claim.
      - The plank is fitted with a handrail.
    ending: win

  treasurer:
    title: Keeper of the Bird
    text:
      - >-
        Horace drops on to your shoulder as if he had never considered anything else. The crew
        talk it over, and feel, with no offence, that they could not be shouted at by someone
        they respect so little.
      - >-
        The ship goes to Young Pip, who bursts into tears. You must make do with being private
        secretary to the richest parrot in the world. He is a fair employer, and bites only at
        the quarter's end.
    ending: win

  fair_share:
    title: A Fair Share
    text:
      - >-
        Horace looks at you for a long moment. You come to
        ${if(fondness == 0, "nothing", fondness == 1, "one good turn", "two good turns")}, and
        he was hoping for three. He flies to Mrs. Gammon, who puts his half in the stew.
      - >-
        Still, a fortieth of the rest is more than a clerk earns in three lifetimes, and there
        is a vacancy for a quartermaster. You have a hammock, a cutlass and friends who would
        kill for you, often without being asked.
      - You never do get to Bristol.
    ending: win

  pardoned:
    title: Marrow, ${name} & Parrot
    text:
      - >-
        Forty pardoned pirates with a chest of gold need a trade that suits their habits. You
        suggest marine insurance.
      - >-
        The firm is a tremendous success. Nudge assesses the risks, Agnes answers complaints,
        and the will is still being contested by the parrot. Sometimes the captain says that
        she misses piracy, but she cannot honestly say that she has noticed it stop.
    ending: win

  penniless:
    title: Nothing to Declare
    text:
      - >-
        The Commodore takes the chest and sails off to be knighted. The will goes with it,
        unread. From the island comes the sound of a teapot being thrown.
      - >-
        You are alive, afloat and owed a week's wages. "There's a Dutchman due on Thursday,"
        says the captain, after a while. "Cheese, mostly." You go and sharpen your pen.
    ending: neutral

  marooned:
    title: Marooned
    text:
      - >-
        They row away with the chest, the captain and the parrot. An hour later you hear the
        Navy being grateful to Mr. Sallow, with all sixty guns.
      - >-
        You share the island with a goat, and an old lady who
        ${if(ma_is_friendly, "says that you had only to shout", "is not at home to you")}.
        Every morning you put a letter of complaint in a bottle. Every evening it comes back.
    ending: lose

  hanged:
    title: Nice View, Though
    text:
      - >-
        The ball falls in the sea. The *Insufferable* replies at length, and there is soon not
        enough left of the *Doubt* to surrender from.
      - >-
        You are hanged at Port Misgiving on a fine spring morning, opposite the tavern. The sign
        is quite right.
    ending: lose
