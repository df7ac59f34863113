// One story in two languages: 60 words and a filled-in variable a scene, three choices, three counters.
// The counters begin too low for their guard, so a few early choices are dead.
const WORDS = 'tide rope lantern gull anchor salt deck storm chart barrel compass harbour sail mist cannon reef'.split(
  ' ',
);
const COUNTERS = ['a', 'b', 'c'];

function scenesOf(count) {
  return Array.from({ length: count }, (_, index) => ({
    name: `s${index}`,
    prose: Array.from({ length: 60 }, (_, word) => WORDS[(index * 7 + word * word) % WORDS.length]).join(' '),
    raised: COUNTERS[index % 3],
    guard: COUNTERS[(index + 1) % 3],
    targets: [1, 2, 3].map((ahead) => (index + ahead < count ? `s${index + ahead}` : 'finish')),
  }));
}

export function yamlStory(count) {
  const scenes = scenesOf(count).map(
    ({ name, prose, raised, guard, targets }) => `  ${name}:
    text: The ${prose} at \${${raised}}.
    choices:
      - text: Walk on
        goto: ${targets[0]}
      - text: Take the gate
        if: ${guard} >= 2
        goto: ${targets[1]}
      - text: Climb the wall
        do: ${raised} = (${raised} + 1) % 8
        goto: ${targets[2]}
`,
  );
  return `title: Bench\nvars:\n  a: 0\n  b: 0\n  c: 0\nscenes:\n${scenes.join('')}  finish:\n    ending: neutral\n`;
}

export function inkStory(count) {
  const knots = scenesOf(count).map(
    ({ name, prose, raised, guard, targets }) => `=== ${name} ===
The ${prose} at {${raised}}.
+ [Walk on] -> ${targets[0]}
+ {${guard} >= 2} [Take the gate] -> ${targets[1]}
+ [Climb the wall]
  ~ ${raised} = (${raised} + 1) % 8
  -> ${targets[2]}
`,
  );
  return `VAR a = 0\nVAR b = 0\nVAR c = 0\n-> s0\n${knots.join('')}=== finish ===\nThe end.\n-> END\n`;
}
