title: The Caravan
vars:
  leagues: 0
  silver: { start: 30, min: 0 }
  camels: { start: 4, min: 0, max: 20 }
scenes:
  camp:
    choices:
      - { text: Ride on, if: camels > 0, do: leagues += 2 * camels, draw: road }
      - { text: Buy a camel, if: silver >= 25, do: silver -= 25; camels += 1 }
      - { text: Carry loads for others, do: silver += 2 }
      - { text: Enter the city, if: leagues >= 3000 and silver >= 200, goto: city }
  bandits: { card: { deck: road, if: silver > 10 }, do: silver -= 10, goto: camp }
  sickness: { card: { deck: road, weight: camels }, do: camels -= 1, goto: camp }
  oasis: { card: { deck: road }, do: "silver += roll(2, 6)", goto: camp }
  mirage: { card: { deck: road, if: leagues > 1000 }, do: leagues -= 50, goto: camp }
  city: { ending: win }
