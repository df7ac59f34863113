import { oddsOf } from '../../analysis/odds/odds.js';
import { paintFor } from '../../ui/text/paint.js';
import type { Host, Status } from '../host.js';
import { withProgress } from '../progress.js';
import { jsonOdds, prettyOdds } from '../reports/odds.js';
import { openPlayable, type Trust } from '../stories.js';

interface OddsCommandOptions extends Trust {
  readonly format: string;
  readonly set?: Record<string, string>;
  readonly detail?: boolean;
  readonly runs?: number;
  readonly seed?: number;
  readonly maxStates?: number;
}

export async function odds(path: string, options: OddsCommandOptions, host: Host): Promise<Status> {
  const { story } = (await openPlayable(path, host, options)) ?? {};
  if (!story) return 1;
  const { set, runs, seed, maxStates, detail } = options;
  const figures = withProgress((onProgress) =>
    oddsOf(story, { opening: { set }, runs, seed, maxStates, detail, onProgress }),
  );
  process.stdout.write(
    options.format === 'json' ? jsonOdds(figures) : prettyOdds(figures, story, paintFor(process.stdout)),
  );
  return 0;
}
