title: The Ogre of Cold Fell
id: cold-fell
vars:
  skill: { start: 0, min: 0, max: 14, show: Skill }
  stamina: { start: 1, min: 0, max: 24, show: Stamina }
  luck: { start: 0, min: 0, max: 12, show: Luck }
  gold: { start: 0, min: 0, show: Gold }
  potions: { start: 0, min: 0, show: Potions }
  meals: { start: 2, min: 0 }
  max_stamina: 0
  max_luck: 0
  foe: ""
  foe_skill: 0
  foe_stamina: { start: 0, min: 0 }
  mine: 0
  theirs: 0
flags: [lucky, fled, can_flee]
functions:
  healed(amount): min(max_stamina, stamina + amount)
items:
  sword: a fine sword
  shield: a shield
  charm: a hare's foot
  key: a bone key
scenes:
  roll_up:
    do:
      - skill = roll(1, 6) + 6
      - stamina = roll(2, 6) + 12
      - luck = roll(1, 6) + 6
      - gold = roll(2, 6) + 5
      - max_stamina = stamina; max_luck = luck
    text: SKILL ${skill}, STAMINA ${stamina}, LUCK ${luck}.
    goto: village
  village:
    title: The Village
    text: The fell road starts by the shop.
    choices:
      - { text: Visit the shop, call: shop }
      - { text: Take the road, goto: road }
  shop:
    text: The pedlar opens his pack.
    choices:
      - text: Potion (4 gold)
        locked: { if: gold < 4, text: too dear }
        do: gold -= 4; potions += 1
      - text: Fine sword (10 gold)
        if: not has(sword)
        locked: { if: gold < 10, text: too dear }
        do: gold -= 10; give(sword)
      - text: Shield (7 gold)
        if: not has(shield)
        locked: { if: gold < 7, text: too dear }
        do: gold -= 7; give(shield)
      - text: Hare's foot (5 gold)
        if: not has(charm)
        locked: { if: gold < 5, text: too dear }
        do: gold -= 5; give(charm); luck = max_luck
      - { text: Leave, return: true }
  test_luck:
    do:
      - lucky = roll(2, 6) <= luck
      - luck -= 1
    text: { if: lucky, text: You are lucky., else: You are unlucky. }
    return: true
  fight:
    needs: [foe, foe_skill, foe_stamina, can_flee]
    do: fled = false
    text: "**${foe}**: SKILL ${foe_skill}, STAMINA ${foe_stamina}."
    choices:
      - { text: Attack, goto: round }
      - &drink
        text: Drink a potion
        if: potions > 0 and stamina < max_stamina
        do: potions -= 1; stamina = healed(8)
      - text: Flee
        if: can_flee
        do: stamina -= 2; fled = true
        goto:
          - { if: stamina == 0, goto: dead }
          - return: true
  round:
    do:
      - mine = roll(2, 6) + skill + if(has(sword), 1, 0)
      - theirs = roll(2, 6) + foe_skill
    text: You ${mine}, ${foe} ${theirs}.
    goto:
      - { if: mine > theirs, goto: hit }
      - { if: mine < theirs, goto: hurt }
      - fight
  hit:
    do: foe_stamina -= 2
    text: You wound it.
    choices:
      - { text: Go on, goto: after }
      - { text: Test your luck, if: luck > 0 and foe_stamina > 0, call: test_luck, goto: hit_luck }
  hit_luck:
    do: foe_stamina += if(lucky, -2, 1)
    goto: after
  hurt:
    do: stamina -= if(has(shield) and roll(1, 6) == 6, 1, 2)
    text: It wounds you.
    choices:
      - { text: Go on, goto: after }
      - { text: Test your luck, if: luck > 0, call: test_luck, goto: hurt_luck }
  hurt_luck:
    do: stamina += if(lucky, 1, -1)
    goto: after
  after:
    goto:
      - { if: stamina == 0, goto: dead }
      - if: foe_stamina == 0
        say: The ${foe} is dead.
        return: true
      - fight
  road:
    text: A wolf bars the road.
    call: fight
    with: { foe: Wolf, foe_skill: 6, foe_stamina: 6, can_flee: true }
    goto: fork
  fork:
    text: The road forks.
    choices:
      - { text: Cross the bridge, goto: bridge }
      - { text: Try the marsh, goto: marsh }
      - *drink
      - &eat
        text: Eat a meal
        if: meals > 0 and stamina < max_stamina
        do: meals -= 1; stamina = healed(4)
  bridge:
    text: A bandit wants five gold.
    choices:
      - text: Pay
        locked: { if: gold < 5, text: you are short }
        do: gold -= 5
        goto: camp
      - text: Fight
        call: fight
        with: { foe: Bandit, foe_skill: 7, foe_stamina: 8, can_flee: true }
        goto:
          - { if: fled, goto: marsh }
          - { do: "gold += roll(2, 6)", say: You take his purse., goto: camp }
  marsh:
    text: The ground shivers.
    call: test_luck
    goto:
      - { if: lucky, goto: camp }
      - hag
  hag:
    text: A hag rises from the reeds.
    call: fight
    with: { foe: Hag, foe_skill: 8, foe_stamina: 7, can_flee: false }
    goto:
      - { do: potions += 1, say: She had a potion., goto: camp }
  camp:
    text: The pedlar has got here first.
    choices:
      - { text: Shop, call: shop }
      - { text: Search the barrow, once: true, goto: barrow }
      - { text: Climb the fell, goto: door }
      - *drink
      - *eat
  barrow:
    text: A wight sits up.
    call: fight
    with: { foe: Wight, foe_skill: 9, foe_stamina: 8, can_flee: true }
    goto:
      - { if: fled, goto: camp }
      - { do: give(key); gold += 10, say: A bone key and ten gold., goto: camp }
  door:
    text: A stone door.
    choices:
      - { text: Use the bone key, id: sneak, if: has(key), say: You catch him asleep. }
      - { text: Knock }
    goto: ogre
  ogre:
    call: fight
    with: { foe: Ogre, foe_skill: 10, foe_stamina: "if(chosen(sneak), 10, 14)", can_flee: false }
    goto: victory
  victory: { text: "You come down with the head and ${gold} gold.", ending: win }
  dead: { text: Your adventure ends here., ending: lose }
