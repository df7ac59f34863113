title: The Salt Regent
id: salt-regent
vars:
  name: Wren
  they: { start: they, values: [she, he, they] }
  them: { is: 'if(they == "she", "her", they == "he", "him", "them")' }
  their: { is: 'if(they == "she", "her", they == "he", "his", "their")' }
  are: { is: 'if(they == "they", "are", "is")' }
  bold: { start: 50, min: 0, max: 100 }
  guile: { start: 50, min: 0, max: 100 }
  charm: { start: 50, min: 0, max: 100 }
  lore: { start: 50, min: 0, max: 100 }
  blade: { start: 50, min: 0, max: 100 }
  mercy: { start: 50, min: 0, max: 100 }
  honour: { start: 50, min: 0, max: 100 }
  fame: { start: 20, min: 0, max: 100 }
  isolde: { start: 50, min: 0, max: 100 }
  marek: { start: 50, min: 0, max: 100 }
  tam: { start: 50, min: 0, max: 100 }
  queen: { start: 50, min: 0, max: 100 }
  lover: { start: nobody, values: [nobody, Isolde, Marek, Tam] }
flags:
  [
    noble,
    docker,
    novice,
    spared_thief,
    jailed_thief,
    hired_thief,
    saved_clerk,
    kept_ledger,
    saw_arsonist,
    sworn,
    jester,
    spoke_out,
    won_duel,
    scarred,
    cheated,
    kept_secret,
    has_letter,
    informed,
    striker,
    strikebreaker,
    treaty,
    nursed,
    sealed,
    found_well,
    bribed,
    gave_alms,
    duke_enemy,
    knows_plot,
    forged,
    warned_guard,
    spared_assassin,
    army,
    tunnel,
    held,
    queen_dead,
    turncoat,
    duke_hanged,
  ]
screens:
  stats:
    title: ${name}
    text:
      - bar: { value: bold, label: Boldness, opposite: Caution }
      - bar: { value: guile, label: Guile }
      - bar: { value: charm, label: Charm }
      - bar: { value: lore, label: Lore }
      - bar: { value: blade, label: Blade }
      - bar: { value: mercy, label: Mercy, opposite: Steel }
      - bar: { value: honour, label: Honour }
      - bar: { value: fame, label: Fame }
      - bar: { value: isolde, label: Isolde }
      - bar: { value: marek, label: Marek }
      - bar: { value: tam, label: Tam }
      - bar: { value: queen, label: The Queen }
      - { if: sworn, text: You serve the Queen. }
achievements:
  duel: { title: First Blood, text: Win a duel. }
  code: { title: Plain Text, text: Break the cipher. }
  love: { title: Spoken For, text: Dance with someone. }
  saint: { title: Salt of the Earth, text: Win an amnesty., hidden: true }
scenes:
  ask_name:
    title: Chapter 1. The Quay
    text: The harbour clerk licks his pen.
    input:
      prompt: Your name?
      into: name
    goto: ask_pronouns
  ask_pronouns:
    text: And how shall the ledger speak of ${name}?
    choices:
      - { text: She, do: they = "she" }
      - { text: He, do: they = "he" }
      - { text: They, do: they = "they" }
    goto: c1_origin
  c1_origin:
    text: He asks where you were raised.
    choices:
      - text: In a great house
        do: noble = true; charm %+ 20; queen %+ 10
      - text: On the docks
        do: docker = true; guile %+ 20; tam %+ 10
      - text: In the abbey
        do: novice = true; lore %+ 20; honour %+ 10
    goto: c1_thief
  c1_thief:
    text: A child cuts your purse and runs.
    choices:
      - text: Let her go
        do: spared_thief = true; mercy %+ 15; tam %+ 10
      - text: Hand her to the watch
        do: jailed_thief = true; mercy %- 15; marek %+ 10
      - text: Hire her
        do: hired_thief = true; guile %+ 10; honour %- 10
    goto: c1_fire
  c1_fire:
    text: The customs house is on fire.
    choices:
      - text: Run in after the clerk
        do: saved_clerk = true; bold %+ 20; fame %+ 15
      - text: Save the ledgers
        do: kept_ledger = true; lore %+ 10; mercy %- 10
      - text: Watch who leaves
        do: saw_arsonist = true; guile %+ 15; bold %- 15
    goto: c2_court
  c2_court:
    title: Chapter 2. The Court
    page: true
    text: >-
      "So this is ${name}," says the Queen. "${capital(they)} ${are} shorter than ${their} reputation."
    choices:
      - text: Kneel and swear
        do: sworn = true; honour %+ 15; queen %+ 20
      - text: Make her laugh
        goto:
          - if: charm >= 55
            do: jester = true; queen %+ 15; fame %+ 10; charm %+ 10
            say: She laughs.
          - do: queen %- 15
            say: Nobody laughs.
      - text: Speak of the salt tax
        do: spoke_out = true; bold %+ 15; queen %- 15; tam %+ 15
    goto: c2_duel
  c2_duel:
    text: Captain Marek throws down a glove.
    choices:
      - text: Fight fair
        do:
          - blade %+ 20; marek %+ 15
          - if: bold >= 55
            do: won_duel = true; achieve(duel); fame %+ 15
            say: You win.
            else: scarred = true
      - text: Drug his wine
        do: cheated = true; guile %+ 15; honour %- 20; marek %- 20
      - text: Apologise
        do: bold %- 15; charm %+ 10; isolde %+ 10
    goto: c2_library
  c2_library:
    text: Isolde, the archivist, is burning a letter.
    choices:
      - text: Keep her secret
        do: kept_secret = true; isolde %+ 20
      - text: Snatch it
        do: has_letter = true; isolde %- 20; guile %+ 10
      - text: Tell the Queen
        do: informed = true; queen %+ 15; isolde %- 30
    goto: c3_pans
  c3_pans:
    title: Chapter 3. The Pans
    page: true
    text: The salt workers have downed tools. Tam speaks for them.
    choices:
      - text: Join the strike
        do: striker = true; tam %+ 25; queen %- 20; bold %+ 10
      - text: Break it
        do: strikebreaker = true; tam %- 30; blade %+ 15; mercy %- 20
      - text: Broker terms
        do:
          - if: charm >= 60 or lore >= 60
            do: treaty = true; fame %+ 20; tam %+ 10
            say: Both sides sign.
            else: fame %- 10
    goto: c3_fever
  c3_fever:
    text: Fever follows.
    choices:
      - text: Nurse the sick
        do: nursed = true; mercy %+ 20; fame %+ 10
      - text: Seal the village
        do: sealed = true; mercy %- 20; marek %+ 10
      - text: Look for the cause
        do: found_well = true; lore %+ 15; isolde %+ 10
    goto: c3_bribe
  c3_bribe:
    text: The Duke's man leaves a heavy bag on your table.
    choices:
      - text: Keep it
        do: bribed = true; honour %- 25; guile %+ 10
      - text: Give it to the village
        do: gave_alms = true; mercy %+ 10; tam %+ 15
      - text: Throw it after him
        do: duke_enemy = true; honour %+ 15; bold %+ 10
    goto: c4_ball
  c4_ball:
    title: Chapter 4. The Masque
    page: true
    text: There is time for one dance.
    choices:
      - text: With Isolde
        locked: { if: isolde < 60, text: she will not look at you }
        do: lover = "Isolde"; achieve(love); isolde %+ 20
      - text: With Marek
        locked: { if: marek < 60, text: he is on duty }
        do: lover = "Marek"; achieve(love); marek %+ 20
      - text: With Tam
        locked: { if: tam < 60, text: Tam stayed away }
        do: lover = "Tam"; achieve(love); tam %+ 20
      - text: Work the room
        do: charm %+ 15; fame %+ 10
    goto: c4_cipher
  c4_cipher:
    text: A ciphered note falls from a sleeve.
    choices:
      - text: Break the cipher
        do:
          - if: lore >= 60 or has_letter
            do: knows_plot = true; achieve(code); lore %+ 10
            say: The Duke means murder.
            else: lore %+ 5
      - text: Forge a reply
        do: forged = true; guile %+ 15; honour %- 10
      - text: Give it to Marek
        do: warned_guard = true; marek %+ 15
    goto: c4_assassin
  c4_assassin:
    text: A knife comes out of the crowd. You catch the wrist.
    choices:
      - text: Spare him
        do: spared_assassin = true; mercy %+ 15; queen %- 10
      - text: Kill him
        do: blade %+ 15; mercy %- 15; queen %+ 10
    goto: c5_allies
  c5_allies:
    title: Chapter 5. The Siege
    page: true
    text:
      - The Duke is at the gate.
      - { if: warned_guard, text: The guard is ready. }
      - { if: duke_enemy, text: He has put a price on you. }
    choices:
      - text: Call out the salt workers
        if: (striker or treaty or gave_alms) and not strikebreaker
        do: army = true; fame %+ 15
      - text: Use the thieves' tunnel
        if: hired_thief or spared_thief or docker
        do: tunnel = true; guile %+ 10
      - text: Trust the walls
        do: bold %- 10
    goto: c5_gate
  c5_gate:
    text: The gate gives.
    choices:
      - text: Hold the breach
        goto:
          - if: blade + bold >= 120 or (army and blade >= 50)
            do: held = true; fame %+ 25; marek %+ 10
          - if: marek >= 60 or spared_assassin
            do: scarred = true
            say: Someone drags you clear.
          - end_dead
      - text: Get the Queen away
        do:
          - if: tunnel or guile >= 65 or forged
            do: queen %+ 25
            else: queen_dead = true
      - text: Open terms with the Duke
        do: turncoat = true; honour %- 30; queen %- 40
    goto: c6_trial
  c6_trial:
    title: Chapter 6. The Regency
    page: true
    text: The council sits to hear you.
    choices:
      - text: Accuse the Duke
        do:
          - if: knows_plot or (saw_arsonist and found_well) or (kept_ledger and not bribed)
            do: duke_hanged = true; fame %+ 20
            else: fame %- 20
      - text: Ask for an amnesty
        do:
          - mercy %+ 15
          - if: mercy >= 75
            do: achieve(saint)
    goto: c6_vote
  c6_vote:
    text: The chair is empty.
    choices:
      - text: Claim it
        goto:
          - { if: turncoat and guile >= 60, goto: end_puppet }
          - { if: fame >= 50 and honour >= 50 and (noble or held or duke_hanged), goto: end_regent }
          - { if: queen >= 70 and not queen_dead, goto: end_hand }
          - end_exile
      - text: Go home
        goto: end_home
  epilogue:
    title: Epilogue
    text:
      - { if: novice, text: The abbey names a bell for you. }
      - { if: jailed_thief, text: A girl leaves prison with your name in her mouth. }
      - { if: hired_thief, text: Your cutpurse runs the secret post. }
      - { if: saved_clerk, text: "The clerk names a son ${name}." }
      - { if: sworn and turncoat, text: You broke your oath. }
      - { if: jester, text: They still tell your joke. }
      - { if: spoke_out, text: The salt tax is repealed. }
      - { if: won_duel, text: Marek asks for a rematch every spring. }
      - { if: cheated, text: Marek never drinks with you again. }
      - { if: scarred, text: The scar aches in wet weather. }
      - { if: kept_secret and isolde >= 60, text: "Isolde's history is kind to ${them}." }
      - { if: informed, text: Isolde writes from exile. }
      - { if: nursed, text: The village lights a candle for you. }
      - { if: sealed, text: Nobody lives at the pans now. }
      - { if: bribed, text: The bag is still under your floor. }
      - { if: tam >= 70, text: Tam takes a council seat. }
      - { if: lover != "nobody", text: "${lover} is waiting up." }
    return: true
  end_regent: { text: You are Regent., call: epilogue, ending: win }
  end_hand: { text: You are the Queen's Hand., call: epilogue, ending: win }
  end_puppet: { text: You rule for the Duke., call: epilogue, ending: neutral }
  end_exile: { text: They put you on a boat., call: epilogue, ending: lose }
  end_home: { text: You go home., call: epilogue, ending: neutral }
  end_dead: { text: You fall in the breach., ending: lose }
