import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MAX_STATES } from '../analysis/budget.js';
import { messageOf, printable } from '../base/wording.js';
import { codeOf, FileError, reasonOf } from '../files/disk.js';
import { OpeningError } from '../runtime/opening.js';
import { play } from './commands/play.js';
import { type Host, type Status, UsageError } from './host.js';
import { canDraw } from './terminal.js';

const STORY = 'a YAML or ink file, a folder that holds story.yaml or startup.txt, or the name of a bundled story';

function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`Give a whole number${least === 1 ? ' above zero' : ''}.`);
  };
}

function setting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const split = text.indexOf('=');
  if (split < 1) throw new InvalidArgumentError('Write it as name=value.');
  return { ...earlier, [text.slice(0, split).trim()]: text.slice(split + 1) };
}

const added = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

function webAddress(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Give a whole address, such as https://example.com/game/.');
  const url = new URL(text);
  if (!/\/$|\.html?$/i.test(url.pathname)) url.pathname += '/';
  return url;
}

const format = (...formats: [string, ...string[]]): Option =>
  new Option('--format <format>', 'how to print the result').choices(formats).default(formats[0]);
const seed = (): Option => new Option('--seed <n>', 'seeds the dice').argParser(wholeNumber(Number.MIN_SAFE_INTEGER));
const lang = (): Option => new Option('--lang <tag>', "one of the story's translations, such as fr");
const set = (): Option =>
  new Option('--set <name=value>', 'starts a variable at a value; repeatable').argParser(setting);
const force = (): Option => new Option('--force', 'replaces a file that is not its own unedited output');
const method = (): Option =>
  new Option('--method <method>', 'the explicit search alone, or everything but it (default: both)').choices([
    'search',
    'symbolic',
  ]);
const maxStates = (): Option =>
  new Option('--max-states <n>', `the budget of the search (default: ${DEFAULT_MAX_STATES})`).argParser(wholeNumber(1));

/** Each command but `play` is loaded only when it is run, which keeps start-up quick. */
function defineCommands(program: Command, host: Host, finish: (status: Status) => void): void {
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).option('--trust', "allows the story's plug-ins to run");

  command('play', 'play a story')
    .argument('<story>', STORY)
    .addOption(seed())
    .addOption(lang())
    .option('--plain', 'one line in, text out, no escape codes')
    .addOption(set())
    .option('--at <scene>', 'starts in that scene')
    .option('--save <file>', 'saves the game there after every move')
    .addOption(new Option('--load <file>', 'goes on from a saved game').conflicts(['set', 'at', 'replay']))
    .option('--new', 'ignores the autosave')
    .option('--record <file>', 'writes the game as a walkthrough')
    .addOption(force())
    .addOption(new Option('--replay <file>', 'plays a walkthrough, then hands over').conflicts(['set', 'at']))
    .option('--watch', "reloads when the story's files are saved")
    .option('--debug', 'adds /why and /vars, as --watch does')
    .action(async (story, options) => finish(await play(story, options, host)));

  command('check', 'prove that stories can always be finished')
    .argument('<path...>', 'stories, or folders to look in')
    .addOption(format('pretty', 'json', 'github', 'sarif'))
    .option('--strict', 'warnings fail too')
    .addOption(new Option('--static', 'checks the files alone, with no search').conflicts('since'))
    .addOption(maxStates())
    .option('--winnable', 'also proves that no move loses the win')
    .option('--since <old>', 'also proves that no save of that revision, story or page is stranded; repeatable', added)
    .addOption(method())
    .option('--witness <dir>', 'writes a walkthrough for each fault there')
    .addOption(force())
    .option('--profile', 'says which lines and variables the proof spent its effort on')
    .action(async (paths, options) => finish(await (await import('./commands/check.js')).check(paths, options, host)));

  command('test', 'run walkthroughs (*.test.yaml)')
    .argument('<path...>', 'walkthroughs, stories, or folders to look in')
    .addOption(format('pretty', 'junit'))
    .addOption(lang())
    .option('--coverage', 'lists the scenes, choices and text never met')
    .action(async (paths, options) => finish(await (await import('./commands/test.js')).test(paths, options, host)));

  command('reach', 'find a way to a scene or a choice')
    .argument('<story>', STORY)
    .argument('<target>', 'a scene, the id of a choice, or FILE:LINE')
    .option('--when <condition>', 'what must hold on arrival')
    .option('--out <file>', 'writes the way as a walkthrough')
    .addOption(force())
    .addOption(format('pretty', 'json'))
    .addOption(maxStates())
    .addOption(method())
    .action(async (story, target, options) =>
      finish(await (await import('./commands/reach.js')).reach(story, target, options, host)),
    );

  command('odds', 'work out how likely each ending is')
    .argument('<story>', STORY)
    .addOption(format('pretty', 'json'))
    .addOption(set())
    .option('--detail', 'adds how often each scene and choice is met, and with what numbers')
    .option('--runs <n>', 'simulates that many plays', wholeNumber(1))
    .addOption(seed())
    .addOption(maxStates())
    .action(async (story, options) => finish(await (await import('./commands/odds.js')).odds(story, options, host)));

  command('map', 'draw the scene graph')
    .argument('<story>', STORY)
    .addOption(
      new Option('--format <format>', 'default: by the ending of --out, else mermaid').choices([
        'mermaid',
        'dot',
        'svg',
      ]),
    )
    .option('--out <file>', 'writes it there')
    .addOption(force())
    .action(async (story, options) => finish(await (await import('./commands/map.js')).map(story, options, host)));

  command('words', 'count the words, or print the prose')
    .argument('<story>', STORY)
    .option('--prose', 'prints the prose alone, with file and line')
    .addOption(format('pretty', 'json'))
    .addOption(seed())
    .action(async (story, options) => finish(await (await import('./commands/words.js')).words(story, options, host)));

  command('strings', 'write or update the PO files of translations')
    .argument('<story>', STORY)
    .addOption(lang())
    .option('--phrases', "adds the engine's own phrases")
    .action(async (story, options) =>
      finish(await (await import('./commands/strings.js')).strings(story, options, host)),
    );

  program
    .command('new')
    .description('start a story, with a walkthrough and a CI workflow')
    .argument('<dir>', 'the folder to make it in')
    .option('--upgrade', "only renew the copy of Plankwalk that the folder's workflow runs")
    .option('--force', 'lets --upgrade replace a newer copy, or a file that is no copy')
    .action(async (folder, options) => {
      const { create, upgrade } = await import('./commands/new.js');
      finish(options.upgrade ? upgrade(folder, options, host) : create(folder, host));
    });

  program
    .command('import')
    .description('write an ink or ChoiceScript story as YAML')
    .argument('<source>', 'an .ink file, or a folder that holds startup.txt')
    .argument('<dir>', 'the folder to write it in')
    .action(async (source, folder) =>
      finish(await (await import('./commands/import-story.js')).importStory(source, folder, host)),
    );

  command('export', 'write a page that plays offline, or a zip for a games site')
    .argument('<story>', STORY)
    .requiredOption('--out <file>', 'a page; or a zip, or a walkthrough to read, if it ends in .zip or .txt')
    .option('--playtest', 'lets testers leave notes, and send back their games')
    .option('--walkthrough <file>', 'puts that walkthrough in words for players; repeatable', added)
    .option('--url <address>', 'where it will be published, for link previews', webAddress)
    .addOption(force())
    .addOption(seed())
    .action(async (story, options) =>
      finish(await (await import('./commands/export.js')).exportStory(story, options, host)),
    );

  command('playtests', 'read the games and notes that testers sent back')
    .argument('<story>', STORY)
    .argument('<path...>', "testers' files and saves, or folders to look in")
    .addOption(format('pretty', 'json'))
    .option('--walkthroughs <dir>', 'writes each game there as a walkthrough')
    .addOption(force())
    .action(async (story, paths, options) =>
      finish(await (await import('./commands/playtests.js')).playtests(story, paths, options, host)),
    );

  command('schema', 'print the JSON Schema, for editors')
    .argument('[story]', "a story whose plug-ins' scene types to include")
    .addOption(
      new Option('--for <file>', 'which kind of file').choices(['story', 'walkthrough', 'save']).default('story'),
    )
    .action(async (story, options) =>
      finish(await (await import('./commands/schema.js')).schema(story, options, host)),
    );

  program
    .command('lsp')
    .description('run the language server, for editors')
    .option('--stdio', 'talks on standard input and output, as it always does')
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .action(async () => (await import('./commands/lsp.js')).lsp(host));
}

const ONLY_FOR_CI =
  'This copy lacks that part of Plankwalk. The one that "new" makes for CI cannot export, draw, or play in a terminal: install the whole package.';

function explanationOf(error: unknown): string {
  if (error instanceof UsageError || error instanceof FileError || error instanceof OpeningError) return error.message;
  if (codeOf(error) === 'ERR_MODULE_NOT_FOUND') return ONLY_FOR_CI;
  if (error instanceof Error && 'path' in error) return `Cannot use ${error.path}: ${reasonOf(error)}.`;
  const more =
    process.env.PLANKWALK_STACK && error instanceof Error
      ? error.stack
      : 'To see where, for a bug report, run it again with the environment variable PLANKWALK_STACK=1.';
  return `Something went wrong inside Plankwalk: ${messageOf(error)}\n${more}`;
}

function complain(error: unknown): Status {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  process.stderr.write(`plankwalk: ${printable(explanationOf(error))}\n`);
  return 2;
}

export async function runCommandLine(args: readonly string[], host: Host): Promise<Status> {
  let status: Status = 0;
  const program = new Command('plankwalk')
    .description('Write branching stories in YAML, play them, and prove that they can always be finished.')
    .version(host.version)
    .exitOverride()
    .configureOutput({ writeErr: (text) => process.stderr.write(printable(text)) })
    .showHelpAfterError('Add --help to see what is accepted.')
    .addHelpText(
      'after',
      `\nBundled stories: ${host.stories.map(({ name }) => name).join(', ')}\nTry: plankwalk play ${host.stories[0]?.name}`,
    );
  defineCommands(program, host, (result) => {
    status = result;
  });
  try {
    if (args.length > 0) await program.parseAsync(args, { from: 'user' });
    else if (canDraw()) status = await (await import('./commands/menu.js')).menu(host);
    else program.outputHelp();
    return status;
  } catch (error) {
    return complain(error);
  }
}
