title: Thirty Days a King
id: thirty-days
vars:
  day: { start: 0, min: 0, max: 31, show: Day }
  faith: { start: 50, min: 0, max: 100, show: Church }
  people: { start: 50, min: 0, max: 100, show: People }
  army: { start: 50, min: 0, max: 100, show: Army }
  coin: { start: 50, min: 0, max: 100, show: Treasury }
  plot: { start: 0, min: 0, max: 3 }
  peace: false
  plague: false
  cured: false
  married: false
  heir: false
  debt: false
  pick: 0
  # Running totals of the weights of the cards that can be drawn.
  upto_harvest:
    is: if(day % 10 >= 6, 3, 0)
  upto_tax:
    is: upto_harvest + if(coin < 70, 4, 0)
  upto_raid:
    is: upto_tax + if(not peace, 3, 0)
  upto_temple:
    is: upto_raid + if(coin >= 30, 2, 0)
  upto_fair:
    is: upto_temple + 3
  upto_levy:
    is: upto_fair + if(army < 60, 3, 0)
  upto_heretic:
    is: upto_levy + if(faith > 40, 2, 0)
  upto_flood:
    is: upto_heretic + 1
  upto_comet:
    is: upto_flood + if(visits(comet) == 0, 1, 0)
  upto_ship:
    is: upto_comet + if(day > 3 and not plague and not cured, 2, 0)
  upto_sickness:
    is: upto_ship + if(plague, 8, 0)
  upto_doctor:
    is: upto_sickness + if(plague, 4, 0)
  upto_envoy:
    is: upto_doctor + if(day > 5 and not peace, 2, 0)
  upto_wedding:
    is: upto_envoy + if(peace and not married, 3, 0)
  upto_birth:
    is: upto_wedding + if(married and not heir, 3, 0)
  upto_loan:
    is: upto_birth + if(coin < 30 and not debt, 5, 0)
  upto_repay:
    is: upto_loan + if(debt, 3, 0)
  upto_mutiny:
    is: upto_repay + if(army < 25, 6, 0)
  upto_riot:
    is: upto_mutiny + if(people < 25, 6, 0)
  upto_relic:
    is: upto_riot + if(coin > 50 and visits(relic) == 0, 1, 0)
  upto_mine:
    is: upto_relic + if(day > 10 and visits(mine) == 0, 1, 0)
  upto_tourney:
    is: upto_mine + if(army > 40, 2, 0)
  upto_whisper:
    is: upto_tourney + if(plot == 0 and day > 7, 2, 0)
  upto_names:
    is: upto_whisper + if(plot == 1, 5, 0)
  upto_trap:
    is: upto_names + if(plot == 2, 5, 0)
scenes:
  morning:
    do: day += 1
    goto:
      - { if: faith == 0 or faith == 100, goto: end_faith }
      - { if: people == 0 or people == 100, goto: end_people }
      - { if: army == 0 or army == 100, goto: end_army }
      - { if: coin == 0 or coin == 100, goto: end_coin }
      - { if: day > 30 and heir, goto: end_dynasty }
      - { if: day > 30, goto: end_survived }
      - draw
  draw:
    do: pick = random(1, upto_trap)
    goto:
      - { if: pick <= upto_harvest, goto: harvest }
      - { if: pick <= upto_tax, goto: tax }
      - { if: pick <= upto_raid, goto: raid }
      - { if: pick <= upto_temple, goto: temple }
      - { if: pick <= upto_fair, goto: fair }
      - { if: pick <= upto_levy, goto: levy }
      - { if: pick <= upto_heretic, goto: heretic }
      - { if: pick <= upto_flood, goto: flood }
      - { if: pick <= upto_comet, goto: comet }
      - { if: pick <= upto_ship, goto: ship }
      - { if: pick <= upto_sickness, goto: sickness }
      - { if: pick <= upto_doctor, goto: doctor }
      - { if: pick <= upto_envoy, goto: envoy }
      - { if: pick <= upto_wedding, goto: wedding }
      - { if: pick <= upto_birth, goto: birth }
      - { if: pick <= upto_loan, goto: loan }
      - { if: pick <= upto_repay, goto: repay }
      - { if: pick <= upto_mutiny, goto: mutiny }
      - { if: pick <= upto_riot, goto: riot }
      - { if: pick <= upto_relic, goto: relic }
      - { if: pick <= upto_mine, goto: mine }
      - { if: pick <= upto_tourney, goto: tourney }
      - { if: pick <= upto_whisper, goto: whisper }
      - { if: pick <= upto_names, goto: names }
      - { if: pick <= upto_trap, goto: trap }
  harvest:
    text: The harvest is in.
    choices:
      - text: Tithe it
        do: faith += 10; people -= 10
      - text: Sell it
        do: coin += 15; faith -= 5
    goto: morning
  tax:
    text: The treasurer wants a new tax.
    choices:
      - text: Levy it
        do: coin += 15; people -= 15
      - text: Refuse
        do: coin -= 5; people += 5
    goto: morning
  raid:
    text: Raiders cross the river.
    choices:
      - text: March
        do: army -= 10; people += 10
      - text: Pay them
        do: coin -= 15; army -= 5
    goto: morning
  temple:
    text: The bishop wants a spire.
    choices:
      - text: Build
        do: coin -= 20; faith += 15
      - text: Refuse
        do: faith -= 10
    goto: morning
  fair:
    text: The guilds ask for a fair.
    choices:
      - text: Allow it
        do: people += 10; coin -= 10
      - text: Forbid it
        do: people -= 5; faith += 5
    goto: morning
  levy:
    text: The general wants men.
    choices:
      - text: Conscript
        do: army += 15; people -= 10
      - text: Refuse
        do: army -= 5
    goto: morning
  heretic:
    text: A heretic draws crowds.
    choices:
      - text: Burn him
        do: faith += 10; people -= 10
      - text: Hear him
        do: faith -= 15; people += 5
    goto: morning
  flood:
    text: The river bursts.
    choices:
      - text: Send aid
        do: coin -= 15; people += 10
      - text: Pray
        do: faith += 5; people -= 15
    goto: morning
  comet:
    text: A comet.
    choices:
      - text: An omen
        do: faith += 15
      - text: A rock
        do: faith -= 10; coin += 5
    goto: morning
  ship:
    text: A sick ship asks to dock.
    choices:
      - text: Let it in
        do: coin += 15; plague = true
      - text: Turn it away
        do: coin -= 5
    goto: morning
  sickness:
    text: The plague spreads.
    choices:
      - text: Quarantine
        do: coin -= 10; people -= 5
      - text: Hold a mass
        do: faith += 5; people -= 15
    goto: morning
  doctor:
    text: A doctor has a cure.
    choices:
      - text: Pay her
        do: coin -= 20; plague = false; cured = true
      - text: Witchcraft
        do: faith += 10
    goto: morning
  envoy:
    text: An envoy offers peace.
    choices:
      - text: Sign
        do: peace = true; army -= 10
      - text: Insult him
        do: army += 10; coin -= 5
    goto: morning
  wedding:
    text: A match is proposed.
    choices:
      - text: Marry
        do: married = true; coin += 20
      - text: Decline
        do: peace = false
    goto: morning
  birth:
    text: A child is born.
    choices:
      - text: Feast
        do: heir = true; coin -= 10; people += 10
      - text: A quiet baptism
        do: heir = true; faith += 10
    goto: morning
  loan:
    text: A banker calls.
    choices:
      - text: Borrow
        do: coin += 30; debt = true
      - text: Refuse
        do: people -= 5
    goto: morning
  repay:
    text: The banker is back.
    choices:
      - text: Repay
        do: coin -= 35; debt = false
      - text: Stall
        do: faith -= 5; people -= 5
    goto: morning
  mutiny:
    text: The garrison grumbles.
    choices:
      - text: Pay them
        do: coin -= 15; army += 15
      - text: Hang ten
        do: army += 5; people -= 10
    goto: morning
  riot:
    text: Bread riots.
    choices:
      - text: Open the stores
        do: coin -= 15; people += 20
      - text: Send troops
        do: army -= 10; people += 5
    goto: morning
  relic:
    text: A saint's finger is for sale.
    choices:
      - text: Buy it
        do: coin -= 20; faith += 20
      - text: Laugh
        do: faith -= 5
    goto: morning
  mine:
    text: Silver is found.
    choices:
      - text: Seize it
        do: coin += 25; people -= 10
      - text: Share it
        do: coin += 10; people += 10
    goto: morning
  tourney:
    text: The knights are bored.
    choices:
      - text: Hold a tourney
        do: coin -= 10; army += 5; people += 5
      - text: Drill them
        do: army += 10
    goto: morning
  whisper:
    text: Your spymaster has heard something.
    choices:
      - text: Pay for more
        do: coin -= 10; plot = 1
      - text: Ignore it
        do: army -= 5
    goto: morning
  names:
    text: The spymaster has a name.
    choices:
      - text: Set a trap
        do: plot = 2; army -= 5
      - text: Forgive
        do: plot = 3; faith += 10
    goto: morning
  trap:
    text: Your cousin walks into the trap.
    choices:
      - text: Behead him
        do: plot = 3; people -= 5; coin += 15
      - text: Exile him
        do: plot = 3; people += 5
    goto: morning
  end_faith: { text: The Church has its way with you., ending: lose }
  end_people: { text: The mob is at the door., ending: lose }
  end_army: { text: Boots on the stair., ending: lose }
  end_coin: { text: The merchants own the crown., ending: lose }
  end_dynasty: { text: Your line will last., ending: win }
  end_survived: { text: You last the month., ending: win }
