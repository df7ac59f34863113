// Compiles an ink file, then makes random moves. Prints its own timings, so inkjs is not charged for start-up.
import { readFileSync } from 'node:fs';
import { Compiler } from 'inkjs/full';

const [file, wanted = '0'] = process.argv.slice(2);
const source = readFileSync(file, 'utf8');
const started = performance.now();
const story = new Compiler(source).Compile();
const compiled = performance.now();
let moves = 0;
for (; moves < Number(wanted); moves++) {
  story.ContinueMaximally();
  if (story.currentChoices.length === 0) {
    story.ResetState();
    story.ContinueMaximally();
  }
  story.ChooseChoiceIndex(Math.floor(Math.random() * story.currentChoices.length));
}
console.log(
  JSON.stringify({
    compileSeconds: (compiled - started) / 1000,
    movesASecond: moves / ((performance.now() - compiled) / 1000),
  }),
);
