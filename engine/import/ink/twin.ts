// The same game in inkjs, with our dice. It is the second opinion on every fault, and what the tests compare with.
import { remembered } from '../../base/maps.js';
import { messageOf } from '../../base/wording.js';
import type { SecondOpinion } from '../../story/model.js';
import type { Compiled } from './compile.js';
import { ControlCommand, ErrorType, InkList, type InkObject, IntValue, ListValue, Runtime } from './inkjs.js';
import { isPlainShuffle } from './statements.js';
import { descendants } from './tree.js';

const MOST_STEPS = 2_000_000;

interface InkMove {
  readonly lines: readonly string[];
  readonly choices: readonly string[];
  readonly error: string | undefined;
}

export class InkTwin extends Runtime {
  /** Picks the entry of a shuffle of plain words, for which we roll no dice. */
  pickWords = (_seen: number, _entries: number): number => 0;
  private draws: readonly number[] = [];
  private steps = 0;
  private readonly plainShuffles: ReadonlySet<string>;
  /** By shuffle, the entry that each visit dealt. */
  private readonly dealt = new Map<string, number[]>();

  constructor({ story, runtime }: Compiled) {
    // Not by way of JSON, from which inkjs reads 2.0 as a whole number.
    super(runtime.mainContentContainer, runtime.listDefinitions?.lists ?? []);
    this.plainShuffles = new Set(
      descendants(story)
        .filter(isPlainShuffle)
        .map(({ runtimePath }) => runtimePath.toString()),
    );
    this.allowExternalFunctionFallbacks = true;
    for (const name of story.externals.keys())
      if (!story.subFlowsByName.has(name)) this.BindExternalFunction(name, () => 0, true);
    this.ResetState();
  }

  /** inkjs reads ahead and goes back, so the count of draws is kept in its own state. */
  private draw(lowest: number): number {
    return this.draws[this.state.previousRandom++] ?? lowest;
  }

  private popNumber(): number {
    const top = this.state.PopEvaluationStack();
    return top instanceof IntValue ? (top.value ?? 0) : 0;
  }

  override NextSequenceShuffleIndex(): number {
    const [entries, seen] = [this.popNumber(), this.popNumber()];
    const { container } = this.state.currentPointer;
    const path = container?.path.toString() ?? '';
    if (this.plainShuffles.has(path) && !this.state.inStringEvaluation) return this.pickWords(seen, entries);
    const dealt = remembered(this.dealt, path, () => []);
    const gone = dealt.slice(seen - (seen % entries), seen);
    const left = Array.from({ length: entries }, (_, index) => index).filter((index) => !gone.includes(index));
    dealt[seen] = left[this.draw(1) - 1] ?? 0;
    return dealt[seen];
  }

  private randomItem(list: InkList): InkList {
    const item = list.orderedItems[this.draw(1) - 1];
    return item ? new InkList(item) : new InkList();
  }

  override PerformLogicAndFlowControl(object: InkObject | null): boolean {
    const { CommandType } = ControlCommand;
    const { state } = this;
    if (++this.steps > MOST_STEPS) this.Error('goes round for ever');
    const command = object instanceof ControlCommand ? object.commandType : undefined;
    const [low, top] = [state.evaluationStack.at(-2), state.evaluationStack.at(-1)];
    if (
      command === CommandType.Random &&
      low instanceof IntValue &&
      top instanceof IntValue &&
      Number(low.value) <= Number(top.value)
    ) {
      state.PopEvaluationStack(2);
      state.PushEvaluationStack(new IntValue(this.draw(low.value ?? 0)));
    } else if (command === CommandType.ListRandom && top instanceof ListValue && top.value?.Count) {
      state.PopEvaluationStack();
      state.PushEvaluationStack(new ListValue(this.randomItem(top.value)));
    } else if (command === CommandType.SeedRandom) {
      const { previousRandom } = state;
      super.PerformLogicAndFlowControl(object);
      state.previousRandom = previousRandom;
    } else {
      const isHandled = super.PerformLogicAndFlowControl(object);
      const result: unknown = state.evaluationStack.at(-1)?.valueOf();
      // ink's own runtime stops here, where inkjs goes on with Infinity.
      if (
        result instanceof Object &&
        'value' in result &&
        typeof result.value === 'number' &&
        !Number.isFinite(result.value)
      )
        this.Error('divides by zero');
      return isHandled;
    }
    return true;
  }

  /** Plays to the next question, after taking a choice if one is given. */
  move(draws: readonly number[], choice?: number): InkMove {
    const lines: string[] = [];
    let error: string | undefined;
    this.onError = (message, type) => {
      if (type === ErrorType.Error) error ??= message;
    };
    [this.draws, this.steps, this.state.previousRandom] = [draws, 0, 0];
    try {
      if (choice !== undefined) this.ChooseChoiceIndex(choice);
      while (this.canContinue && error === undefined) lines.push(this.Continue() ?? '');
    } catch (thrown) {
      error = messageOf(thrown);
    }
    return { lines, choices: error ? [] : this.currentChoices.map(({ text }) => text), error };
  }
}

export const secondOpinion =
  (compiled: Compiled): SecondOpinion =>
  ({ chance, steps }, isFault) => {
    const twin = new InkTwin(compiled);
    let last = twin.move(chance.map(Number));
    for (const { answer, chance } of steps) {
      const choice = Number(answer.line) - 1;
      if (!(choice in last.choices)) return 'inkjs does not offer the same choices on the way there';
      last = twin.move(chance.map(Number), choice);
    }
    return isFault && last.error === undefined ? 'inkjs plays on from there' : undefined;
  };
