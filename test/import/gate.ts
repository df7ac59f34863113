// One small story in each language, for the commands to work on.
export const INK = `// The toll is two coins.
VAR gold = 3
INCLUDE parts/city.ink
-> gate
=== gate ===
The guard eyes your {gold} coins.
* (bribed) {gold >= 2} [Bribe him]
  ~ gold -= 2
  He nods, <>
* [Wait] // He is bored.
- and looks away. -> city
`;
export const CITY = '=== city ===\nYou are in{gate.bribed:, and poorer}.\n-> END\n';
const STARTUP =
  '*title Gate\n*create nerve 50\nHalt.\n*fake_choice\n\t#Stare\n\t\t*set nerve %+ 20\n\t#Blink\n*goto_scene City\n';
export const FILES = {
  'gate.ink': INK,
  'parts/city.ink': CITY,
  'game/scenes/startup.txt': STARTUP,
  'game/scenes/city.txt': 'You are in.\n',
  'game/scenes/choicescript_stats.txt':
    '*temp word "calm"\n*if nerve > 55\n  *set word "bold"\nYou are ${word}.\n*stat_chart\n  percent nerve Nerve\n',
};
