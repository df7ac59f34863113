title: The Salt Regent
id: salt-regent
vars:
  name: Wren
  they: { start: they, values: [she, he, they] }
  them: { is: 'if(they == "she", "her", they == "he", "him", "them")' }
  their: { is: 'if(they == "she", "her", they == "he", "his", "their")' }
  They: { is: "upper(slice(they, 0, 1)) + slice(they, 1, 9)" }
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
  noble: false
  docker: false
  novice: false
  spared_thief: false
  jailed_thief: false
  hired_thief: false
  saved_clerk: false
  kept_ledger: false
  saw_arsonist: false
  sworn: false
  jester: false
  spoke_out: false
  won_duel: false
  scarred: false
  cheated: false
  kept_secret: false
  has_letter: false
  informed: false
  striker: false
  strikebreaker: false
  treaty: false
  nursed: false
  sealed: false
  found_well: false
  bribed: false
  gave_alms: false
  duke_enemy: false
  knows_plot: false
  forged: false
  warned_guard: false
  spared_assassin: false
  army: false
  tunnel: false
  held: false
  queen_dead: false
  turncoat: false
  duke_hanged: false
  ach_duel: false
  ach_code: false
  ach_love: false
  ach_saint: false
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
  stats:
    title: ${name}
    text:
      - |
        Boldness ${bold}% / Caution ${100 - bold}%
        Guile ${guile}%
        Charm ${charm}%
        Lore ${lore}%
        Blade ${blade}%
        Mercy ${mercy}% / Steel ${100 - mercy}%
        Honour ${honour}%
        Fame ${fame}%
      - |
        Isolde ${isolde}%
        Marek ${marek}%
        Tam ${tam}%
        The Queen ${queen}%
      - { if: ach_duel, text: "Achievement: First Blood" }
      - { if: ach_code, text: "Achievement: Plain Text" }
      - { if: ach_love, text: "Achievement: Spoken For" }
      - { if: ach_saint, text: "Achievement: Salt of the Earth" }
    return: true
  c1_origin:
    text: He asks where you were raised.
    choices:
      - text: In a great house
        do: noble = true; charm += floor((100 - charm) * 20 / 100); queen += floor((100 - queen) * 10 / 100)
      - text: On the docks
        do: docker = true; guile += floor((100 - guile) * 20 / 100); tam += floor((100 - tam) * 10 / 100)
      - text: In the abbey
        do: novice = true; lore += floor((100 - lore) * 20 / 100); honour += floor((100 - honour) * 10 / 100)
      - &stats
        text: Show stats
        call: stats
    goto: c1_thief
  c1_thief:
    text: A child cuts your purse and runs.
    choices:
      - text: Let her go
        do: spared_thief = true; mercy += floor((100 - mercy) * 15 / 100); tam += floor((100 - tam) * 10 / 100)
      - text: Hand her to the watch
        do: jailed_thief = true; mercy -= floor(mercy * 15 / 100); marek += floor((100 - marek) * 10 / 100)
      - text: Hire her
        do: hired_thief = true; guile += floor((100 - guile) * 10 / 100); honour -= floor(honour * 10 / 100)
      - *stats
    goto: c1_fire
  c1_fire:
    text: The customs house is on fire.
    choices:
      - text: Run in after the clerk
        do: saved_clerk = true; bold += floor((100 - bold) * 20 / 100); fame += floor((100 - fame) * 15 / 100)
      - text: Save the ledgers
        do: kept_ledger = true; lore += floor((100 - lore) * 10 / 100); mercy -= floor(mercy * 10 / 100)
      - text: Watch who leaves
        do: saw_arsonist = true; guile += floor((100 - guile) * 15 / 100); bold -= floor(bold * 15 / 100)
      - *stats
    goto: c2_court
  c2_court:
    title: Chapter 2. The Court
    text: >-
      "So this is ${name}," says the Queen. "${They} ${are} shorter than ${their} reputation."
    choices:
      - text: Kneel and swear
        do: sworn = true; honour += floor((100 - honour) * 15 / 100); queen += floor((100 - queen) * 20 / 100)
      - text: Make her laugh
        goto:
          - if: charm >= 55
            do: jester = true; queen += floor((100 - queen) * 15 / 100); fame += floor((100 - fame) * 10 / 100); charm += floor((100 - charm) * 10 / 100)
            say: She laughs.
            goto: c2_duel
          - do: queen -= floor(queen * 15 / 100)
            say: Nobody laughs.
            goto: c2_duel
      - text: Speak of the salt tax
        do: spoke_out = true; bold += floor((100 - bold) * 15 / 100); queen -= floor(queen * 15 / 100); tam += floor((100 - tam) * 15 / 100)
      - *stats
    goto: c2_duel
  c2_duel:
    text: Captain Marek throws down a glove.
    choices:
      - text: Fight fair
        do:
          - blade += floor((100 - blade) * 20 / 100); marek += floor((100 - marek) * 15 / 100)
          - if: bold >= 55
            do: won_duel = true; ach_duel = true; fame += floor((100 - fame) * 15 / 100)
            say: "You win. **Achievement: First Blood**"
            else: scarred = true
      - text: Drug his wine
        do: cheated = true; guile += floor((100 - guile) * 15 / 100); honour -= floor(honour * 20 / 100); marek -= floor(marek * 20 / 100)
      - text: Apologise
        do: bold -= floor(bold * 15 / 100); charm += floor((100 - charm) * 10 / 100); isolde += floor((100 - isolde) * 10 / 100)
      - *stats
    goto: c2_library
  c2_library:
    text: Isolde, the archivist, is burning a letter.
    choices:
      - text: Keep her secret
        do: kept_secret = true; isolde += floor((100 - isolde) * 20 / 100)
      - text: Snatch it
        do: has_letter = true; isolde -= floor(isolde * 20 / 100); guile += floor((100 - guile) * 10 / 100)
      - text: Tell the Queen
        do: informed = true; queen += floor((100 - queen) * 15 / 100); isolde -= floor(isolde * 30 / 100)
      - *stats
    goto: c3_pans
  c3_pans:
    title: Chapter 3. The Pans
    text: The salt workers have downed tools. Tam speaks for them.
    choices:
      - text: Join the strike
        do: striker = true; tam += floor((100 - tam) * 25 / 100); queen -= floor(queen * 20 / 100); bold += floor((100 - bold) * 10 / 100)
      - text: Break it
        do: strikebreaker = true; tam -= floor(tam * 30 / 100); blade += floor((100 - blade) * 15 / 100); mercy -= floor(mercy * 20 / 100)
      - text: Broker terms
        do:
          - if: charm >= 60 or lore >= 60
            do: treaty = true; fame += floor((100 - fame) * 20 / 100); tam += floor((100 - tam) * 10 / 100)
            say: Both sides sign.
            else: fame -= floor(fame * 10 / 100)
      - *stats
    goto: c3_fever
  c3_fever:
    text: Fever follows.
    choices:
      - text: Nurse the sick
        do: nursed = true; mercy += floor((100 - mercy) * 20 / 100); fame += floor((100 - fame) * 10 / 100)
      - text: Seal the village
        do: sealed = true; mercy -= floor(mercy * 20 / 100); marek += floor((100 - marek) * 10 / 100)
      - text: Look for the cause
        do: found_well = true; lore += floor((100 - lore) * 15 / 100); isolde += floor((100 - isolde) * 10 / 100)
      - *stats
    goto: c3_bribe
  c3_bribe:
    text: The Duke's man leaves a heavy bag on your table.
    choices:
      - text: Keep it
        do: bribed = true; honour -= floor(honour * 25 / 100); guile += floor((100 - guile) * 10 / 100)
      - text: Give it to the village
        do: gave_alms = true; mercy += floor((100 - mercy) * 10 / 100); tam += floor((100 - tam) * 15 / 100)
      - text: Throw it after him
        do: duke_enemy = true; honour += floor((100 - honour) * 15 / 100); bold += floor((100 - bold) * 10 / 100)
      - *stats
    goto: c4_ball
  c4_ball:
    title: Chapter 4. The Masque
    text: There is time for one dance.
    choices:
      - text: With Isolde
        locked: { if: isolde < 60, text: she will not look at you }
        do: lover = "Isolde"; ach_love = true; isolde += floor((100 - isolde) * 20 / 100)
      - text: With Marek
        locked: { if: marek < 60, text: he is on duty }
        do: lover = "Marek"; ach_love = true; marek += floor((100 - marek) * 20 / 100)
      - text: With Tam
        locked: { if: tam < 60, text: Tam stayed away }
        do: lover = "Tam"; ach_love = true; tam += floor((100 - tam) * 20 / 100)
      - text: Work the room
        do: charm += floor((100 - charm) * 15 / 100); fame += floor((100 - fame) * 10 / 100)
      - *stats
    goto: c4_cipher
  c4_cipher:
    text: A ciphered note falls from a sleeve.
    choices:
      - text: Break the cipher
        do:
          - if: lore >= 60 or has_letter
            do: knows_plot = true; ach_code = true; lore += floor((100 - lore) * 10 / 100)
            say: "The Duke means murder. **Achievement: Plain Text**"
            else: lore += floor((100 - lore) * 5 / 100)
      - text: Forge a reply
        do: forged = true; guile += floor((100 - guile) * 15 / 100); honour -= floor(honour * 10 / 100)
      - text: Give it to Marek
        do: warned_guard = true; marek += floor((100 - marek) * 15 / 100)
      - *stats
    goto: c4_assassin
  c4_assassin:
    text: A knife comes out of the crowd. You catch the wrist.
    choices:
      - text: Spare him
        do: spared_assassin = true; mercy += floor((100 - mercy) * 15 / 100); queen -= floor(queen * 10 / 100)
      - text: Kill him
        do: blade += floor((100 - blade) * 15 / 100); mercy -= floor(mercy * 15 / 100); queen += floor((100 - queen) * 10 / 100)
      - *stats
    goto: c5_allies
  c5_allies:
    title: Chapter 5. The Siege
    text:
      - The Duke is at the gate.
      - { if: warned_guard, text: The guard is ready. }
      - { if: duke_enemy, text: He has put a price on you. }
    choices:
      - text: Call out the salt workers
        if: (striker or treaty or gave_alms) and not strikebreaker
        do: army = true; fame += floor((100 - fame) * 15 / 100)
      - text: Use the thieves' tunnel
        if: hired_thief or spared_thief or docker
        do: tunnel = true; guile += floor((100 - guile) * 10 / 100)
      - text: Trust the walls
        do: bold -= floor(bold * 10 / 100)
      - *stats
    goto: c5_gate
  c5_gate:
    text: The gate gives.
    choices:
      - text: Hold the breach
        goto:
          - if: blade + bold >= 120 or (army and blade >= 50)
            do: held = true; fame += floor((100 - fame) * 25 / 100); marek += floor((100 - marek) * 10 / 100)
            goto: c6_trial
          - if: marek >= 60 or spared_assassin
            do: scarred = true
            say: Someone drags you clear.
            goto: c6_trial
          - end_dead
      - text: Get the Queen away
        do:
          - if: tunnel or guile >= 65 or forged
            do: queen += floor((100 - queen) * 25 / 100)
            else: queen_dead = true
      - text: Open terms with the Duke
        do: turncoat = true; honour -= floor(honour * 30 / 100); queen -= floor(queen * 40 / 100)
      - *stats
    goto: c6_trial
  c6_trial:
    title: Chapter 6. The Regency
    text: The council sits to hear you.
    choices:
      - text: Accuse the Duke
        do:
          - if: knows_plot or (saw_arsonist and found_well) or (kept_ledger and not bribed)
            do: duke_hanged = true; fame += floor((100 - fame) * 20 / 100)
            else: fame -= floor(fame * 20 / 100)
      - text: Ask for an amnesty
        do:
          - mercy += floor((100 - mercy) * 15 / 100)
          - if: mercy >= 75
            do: ach_saint = true
            say: "**Achievement: Salt of the Earth**"
      - *stats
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
      - *stats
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
  end_regent: { text: You are Regent., call: epilogue, goto: fin_regent }
  end_hand: { text: You are the Queen's Hand., call: epilogue, goto: fin_hand }
  end_puppet: { text: You rule for the Duke., call: epilogue, goto: fin_puppet }
  end_exile: { text: They put you on a boat., call: epilogue, goto: fin_exile }
  end_home: { text: You go home., call: epilogue, goto: fin_home }
  fin_regent: { ending: win }
  fin_hand: { ending: win }
  fin_puppet: { ending: neutral }
  fin_exile: { ending: lose }
  fin_home: { ending: neutral }
  end_dead: { text: You fall in the breach., ending: lose }
