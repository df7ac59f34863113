title: The Cafe
vars: { cash: 20, beans: 0, milk: 0, cups: 0 }
scenes:
  cafe:
    choices:
      - { text: Buy beans, if: cash >= 5, do: cash -= 5; beans += 10 }
      - { text: Buy milk, if: cash >= 3, do: cash -= 3; milk += 4 }
      - { text: Make a latte, if: beans >= 2 and milk >= 1, do: beans -= 2; milk -= 1; cups += 1 }
      - { text: Serve, if: cups > 0, do: "cups -= 1; cash += random(3, 5)" }
      - { text: Wipe the tables }
      - { text: Open a second shop, if: cash >= 800, goto: chain }
  chain: { ending: win }
