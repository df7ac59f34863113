scenes:
  causeway:
    title: "Chapter One: The Flood"
    text:
      - The sea closes over the causeway behind you like a ledger being shut. It is eight in the evening, the ninth of November 1931, and nobody will leave Scaur Island until low water.
      - You came to inspect the hotel’s boilers for the Northern Provident. The porter who takes your bag tells you, without turning round, that the boilers can wait. Mr Roake has been found dead in the ice house.
      - wren: Name for the register?
    input: { prompt: Your surname?, into: name }
    then:
      - wren: And if I’m speaking of you behind your back? I will be.
        choices: [{ text: “She.”, do: they = "she" }, { text: “He.”, do: they = "he" }, { text: “They.”, do: they = "they" }]
      - wren: This is ${mx}, from the insurance. ${capital(they)} ${v("has", "have")} come about the boilers. I’ve put ${them} in Number Six, and ${their} bag is wet.
      - Ida Roake is doing the accounts. She has been a widow for forty minutes and has not put down the pencil.
      - ida: How prompt. I had understood that one wrote to you first.
        choices:
          - { text: “I’m very sorry for your loss.”, do: ida %+ 20, say: { ida: Are you? You never met him. I suppose that makes it easier. } }
          - text: “I really did come about the boilers.”
            say: { ida: They knock. He used to say it was the only applause he got. }
            choices:
              - { text: Smile., do: ida %+ 10, say: She very nearly returns it. }
              - { text: “Was he a performer?”, say: { ida: He was an hotelier. It is the same thing with laundry. } }
          - text: “Head office sent me the moment they heard.”
            do: lied_to_ida = true; ida %- 20
            say: She looks at the telephone, whose line has been down since Tuesday, and then at you.
      - do: add(clues, policy)
        text: She rules a line under a column and turns the book to face you. Pinned inside the cover is a policy on the life of Augustin Roake, for eight thousand pounds.
        choices:
          - text: Read the small print.
            say: You wrote some of it. Clause nine voids the whole if the insured dies by his own hand. In March the sum was doubled.
          - text: “It was four thousand when I last saw it.”
            do: ida %- 10
            say: { ida: He doubled it in March. He was always extravagant in the spring. And you needn’t recite clause nine. I know what you pay for a suicide. }
      - { if: ida >= 55, text: She lays down the pencil. }
      - ida: He slipped. He went down for ice at seven, and he slipped. You will want to sign something.
        choices:
          - { text: “I shall have to look first.”, say: { ida: Then look. We keep a very good class of nothing to hide. } }
          - { text: “Did he usually fetch the ice himself?”, say: { ida: In November one economises on staff. } }
          - text: “If it was a fall, you’ll be paid. You have my word.”
            do: promised = true; ida %+ 20
            say: She writes it down, in the column for sums owing.
    goto: doctor

  doctor:
    text:
      - A tall man is waiting in the passage with his sleeves still rolled. Dr Felix Okonedo came for a week’s sea air in 1926 and has been meaning to leave ever since.
      - felix: You’ll be wanting a certificate. Everyone is wanting a certificate. I have never been so popular.
    choices:
      - text: “What will it say?”
        say: { felix: That his heart stopped. I find it covers most cases. }
        choices:
          - { text: “Before he fell or after?”, do: felix %- 10, say: { felix: I wasn’t invited to either. } }
          - { text: Laugh., do: felix %+ 20, say: He looks grateful and then ashamed of looking it. }
      - text: “You look as though you could do with a chair.”
        do: felix %+ 20
        say: { felix: I played chess with him every night for five years. He cheated. I don’t know what I shall do with my evenings. }
      - { text: "“Your hands are shaking, Doctor.”", do: felix %- 20, say: [felix: It is an ice house., He puts them in his pockets.] }
    then:
      - Somewhere below, a piano begins a foxtrot, thinks better of it, and turns it into a hymn.
      - felix: Miss Voy. She hasn’t stopped since they found him. Be kind to her, if your company allows it.
        choices:
          - { text: “It’s discouraged.”, say: { felix: So I had gathered from the premiums. } }
          - { text: “Was she fond of him?”, say: { felix: You must ask her. I only do insides. } }
          - text: “Who else is on the island?”
            say: { felix: "Major Pell, who is in the card room and in debt. Wren, who is everywhere. And some thousands of birds." }
    goto: piano

  piano:
    text:
      - The lounge has forty chairs and one occupant. Tamsin Voy plays with her coat on and a cigarette going out in the saucer.
      - tamsin: Requests are sixpence. Questions are a shilling.
    choices:
      - { text: Put down a shilling., do: shillings -= 1; tamsin %+ 10, say: { tamsin: Good God. I should have said a pound. } }
      - text: Sit at the bass end and find the chord.
        do: tamsin %+ 30
        say: You had six years of lessons and a ruler across the knuckles, and it turns out they were for this. She shifts an inch along the stool. It is not, you notice, an inch away.
      - { text: “I ask them for nothing. It’s my job.”, do: tamsin %- 10, say: { tamsin: Then you’ll get what you pay for. } }
    then:
      - tamsin: I was in here from five until the shouting. Playing the whole time. Anyone will tell you. It’s the one advantage of being a noise.
        choices:
          - { text: “I hadn’t asked.”, say: [tamsin: No. You hadn’t., She drops a note and goes back for it.] }
          - { text: “I believe you.”, do: tamsin %+ 20, say: { tamsin: Don’t start that. I shan’t know where to look. } }
          - { text: Write it down., do: tamsin %- 10, say: She watches the pencil as one watches a wasp. }
    goto: major

  major:
    text:
      - On the stairs you are run into by a stout man going the other way with a soda siphon. He apologises to the banister.
      - pell: Pell. Late of the Pay Corps. You’re the insurance ${pro("lady", "fellow", "wallah")}. Look here, is it true you people can tell everything about a man from his handwriting?
    choices:
      - { text: “Only on cheques.”, do: pell %- 10, say: The siphon goes off slightly. You both pretend that it has not. }
      - text: “Why, what have you written?”
        say: { pell: "Nothing! That is, nothing that still exists. That is, good evening." }
        choices:
          - { text: Let him pass., do: pell %+ 10, say: He gets as far as the next step and is overcome by gratitude. }
          - { text: Stay where you are., say: It is a narrow staircase. He considers the window and gives up. }
      - text: “I’m told you are the man to see about cards.”
        do: pell %+ 10
        say: [His whole face comes up like a gas mantle., pell: Who told you? Never mind. They were quite right.]
    then:
      - pell: He was a decent old stick. Never once sent up the bill. Eleven years. I used to lie awake listening for it.
        choices:
          - text: “When did you last see him?”
            say: { pell: Luncheon. He had three helpings of treacle tart and went round shaking hands with the waiters. We haven’t any waiters. It was Wren three times. }
          - { text: “And will Mrs Roake send it up?”, do: pell %- 10, say: { pell: She has had it typed since 1924. I’ve seen the corner of it. } }
    goto: high_water
