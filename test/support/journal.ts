/** What a question offers. Minigames may reword their prompts, but not their moves. */
function offerOf(question) {
  if (question.kind === 'choices')
    return question.choices.map(({ label, number }) => (number ? label : `(${label})`)).join(' | ');
  if (question.kind === 'fault') return `${question.problem.code} at line ${question.problem.line}`;
  return question.moves?.join(' | ') ?? question.prompt ?? question.ending;
}

/**
 * Plays the answers through the library, and gives a line for each turn: the answer, the scene, what changed and the
 * question. With `withText`, the story's own text comes before the question.
 */
export function journalOf(game, answers, withText) {
  let before = {};
  const entry = (answer) => {
    const state = { ...game.variables, items: game.items.join() };
    const changes = Object.entries(state).flatMap(([name, value]) =>
      value === before[name] ? [] : `${name}=${value}`,
    );
    before = state;
    const texts = game.events.filter(({ kind }) => withText && ['title', 'text', 'art'].includes(kind));
    return [
      `> ${answer}`,
      game.scene,
      changes.join(' '),
      ...texts.map(({ text }) => text),
      offerOf(game.question),
    ].join(' ¦ ');
  };
  return [entry(''), ...answers.map((answer) => (game.answer(answer) ? entry(answer) : `${answer} is refused`))];
}
