title: Thirty Days a King
id: thirty-days
vars:
  day: { start: 0, min: 0, max: 31, show: Day }
  faith: { start: 50, min: 0, max: 100, show: Church }
  people: { start: 50, min: 0, max: 100, show: People }
  army: { start: 50, min: 0, max: 100, show: Army }
  coin: { start: 50, min: 0, max: 100, show: Treasury }
  plot: { start: 0, min: 0, max: 3 }
flags: [peace, plague, cured, married, heir, debt]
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
      - draw: court
  harvest:
    card: { deck: court, if: day % 10 >= 6, weight: 3 }
    text: The harvest is in.
    choices:
      - text: Tithe it
        do: faith += 10; people -= 10
      - text: Sell it
        do: coin += 15; faith -= 5
    goto: morning
  tax:
    card: { deck: court, if: coin < 70, weight: 4 }
    text: The treasurer wants a new tax.
    choices:
      - text: Levy it
        do: coin += 15; people -= 15
      - text: Refuse
        do: coin -= 5; people += 5
    goto: morning
  raid:
    card: { deck: court, if: not peace, weight: 3 }
    text: Raiders cross the river.
    choices:
      - text: March
        do: army -= 10; people += 10
      - text: Pay them
        do: coin -= 15; army -= 5
    goto: morning
  temple:
    card: { deck: court, if: coin >= 30, weight: 2 }
    text: The bishop wants a spire.
    choices:
      - text: Build
        do: coin -= 20; faith += 15
      - text: Refuse
        do: faith -= 10
    goto: morning
  fair:
    card: { deck: court, weight: 3 }
    text: The guilds ask for a fair.
    choices:
      - text: Allow it
        do: people += 10; coin -= 10
      - text: Forbid it
        do: people -= 5; faith += 5
    goto: morning
  levy:
    card: { deck: court, if: army < 60, weight: 3 }
    text: The general wants men.
    choices:
      - text: Conscript
        do: army += 15; people -= 10
      - text: Refuse
        do: army -= 5
    goto: morning
  heretic:
    card: { deck: court, if: faith > 40, weight: 2 }
    text: A heretic draws crowds.
    choices:
      - text: Burn him
        do: faith += 10; people -= 10
      - text: Hear him
        do: faith -= 15; people += 5
    goto: morning
  flood:
    card: { deck: court }
    text: The river bursts.
    choices:
      - text: Send aid
        do: coin -= 15; people += 10
      - text: Pray
        do: faith += 5; people -= 15
    goto: morning
  comet:
    card: { deck: court, once: true }
    text: A comet.
    choices:
      - text: An omen
        do: faith += 15
      - text: A rock
        do: faith -= 10; coin += 5
    goto: morning
  ship:
    card: { deck: court, if: day > 3 and not plague and not cured, weight: 2 }
    text: A sick ship asks to dock.
    choices:
      - text: Let it in
        do: coin += 15; plague = true
      - text: Turn it away
        do: coin -= 5
    goto: morning
  sickness:
    card: { deck: court, if: plague, weight: 8 }
    text: The plague spreads.
    choices:
      - text: Quarantine
        do: coin -= 10; people -= 5
      - text: Hold a mass
        do: faith += 5; people -= 15
    goto: morning
  doctor:
    card: { deck: court, if: plague, weight: 4 }
    text: A doctor has a cure.
    choices:
      - text: Pay her
        do: coin -= 20; plague = false; cured = true
      - text: Witchcraft
        do: faith += 10
    goto: morning
  envoy:
    card: { deck: court, if: day > 5 and not peace, weight: 2 }
    text: An envoy offers peace.
    choices:
      - text: Sign
        do: peace = true; army -= 10
      - text: Insult him
        do: army += 10; coin -= 5
    goto: morning
  wedding:
    card: { deck: court, if: peace and not married, weight: 3 }
    text: A match is proposed.
    choices:
      - text: Marry
        do: married = true; coin += 20
      - text: Decline
        do: peace = false
    goto: morning
  birth:
    card: { deck: court, if: married and not heir, weight: 3 }
    text: A child is born.
    choices:
      - text: Feast
        do: heir = true; coin -= 10; people += 10
      - text: A quiet baptism
        do: heir = true; faith += 10
    goto: morning
  loan:
    card: { deck: court, if: coin < 30 and not debt, weight: 5 }
    text: A banker calls.
    choices:
      - text: Borrow
        do: coin += 30; debt = true
      - text: Refuse
        do: people -= 5
    goto: morning
  repay:
    card: { deck: court, if: debt, weight: 3 }
    text: The banker is back.
    choices:
      - text: Repay
        do: coin -= 35; debt = false
      - text: Stall
        do: faith -= 5; people -= 5
    goto: morning
  mutiny:
    card: { deck: court, if: army < 25, weight: 6 }
    text: The garrison grumbles.
    choices:
      - text: Pay them
        do: coin -= 15; army += 15
      - text: Hang ten
        do: army += 5; people -= 10
    goto: morning
  riot:
    card: { deck: court, if: people < 25, weight: 6 }
    text: Bread riots.
    choices:
      - text: Open the stores
        do: coin -= 15; people += 20
      - text: Send troops
        do: army -= 10; people += 5
    goto: morning
  relic:
    card: { deck: court, if: coin > 50, once: true }
    text: A saint's finger is for sale.
    choices:
      - text: Buy it
        do: coin -= 20; faith += 20
      - text: Laugh
        do: faith -= 5
    goto: morning
  mine:
    card: { deck: court, if: day > 10, once: true }
    text: Silver is found.
    choices:
      - text: Seize it
        do: coin += 25; people -= 10
      - text: Share it
        do: coin += 10; people += 10
    goto: morning
  tourney:
    card: { deck: court, if: army > 40, weight: 2 }
    text: The knights are bored.
    choices:
      - text: Hold a tourney
        do: coin -= 10; army += 5; people += 5
      - text: Drill them
        do: army += 10
    goto: morning
  whisper:
    card: { deck: court, if: plot == 0 and day > 7, weight: 2 }
    text: Your spymaster has heard something.
    choices:
      - text: Pay for more
        do: coin -= 10; plot = 1
      - text: Ignore it
        do: army -= 5
    goto: morning
  names:
    card: { deck: court, if: plot == 1, weight: 5 }
    text: The spymaster has a name.
    choices:
      - text: Set a trap
        do: plot = 2; army -= 5
      - text: Forgive
        do: plot = 3; faith += 10
    goto: morning
  trap:
    card: { deck: court, if: plot == 2, weight: 5 }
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
