export const styles = `
:root {
  color-scheme: light dark;
  --paper: #faf6ec; --ink: #26221c; --faint: #665e52; --line: #cfc5b0; --card: #fffdf7;
  --cyan: #0a6470; --yellow: #7d5200; --green: #23672b; --red: #a8271f; --blue: #2850a8; --magenta: #a23a72;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #14181d; --ink: #e6e0d2; --faint: #a29c90; --line: #39414b; --card: #1d232b;
    --cyan: #72d3de; --yellow: #ebc268; --green: #8bd18f; --red: #f58f84; --blue: #8fb0f5; --magenta: #f3a0c8;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1.125rem/1.6 Georgia, "DejaVu Serif", serif; }
main, header > div { max-width: 42rem; margin: 0 auto; padding: 0 1rem; }
main { padding-bottom: 20vh; overflow-wrap: anywhere; }
header { position: sticky; top: 0; background: var(--paper); border-bottom: 1px solid var(--line); }
header > div { display: flex; align-items: center; justify-content: flex-end; gap: 0 .25rem; }
header, button, input, label, .notice, .warning { font-family: system-ui, sans-serif; font-size: .95rem; }
.status { flex: 1; margin: .3rem 0; line-height: 1.3; color: var(--yellow); overflow-wrap: anywhere; }
h1, h2 { color: var(--yellow); line-height: 1.2; }
h1 { margin: 1.5rem 0 .25rem; }
h2 { font-size: 1.3rem; }
p { white-space: pre-wrap; }
[role=log] > * { scroll-margin-top: 6rem; }
pre, .minigame { font: min(1rem, 3.9vw)/1.2 "DejaVu Sans Mono", Menlo, Consolas, monospace; overflow-x: auto; }
.minigame { margin: 1rem 0; white-space: pre; }
.author, label { color: var(--faint); }
.author, .game { margin: 0; }
.echo { color: var(--cyan); }
.echo::before { content: "› " / ""; }
.notice { color: var(--yellow); }
.warning, .lose { color: var(--red); }
.win { color: var(--green); }
.ending { padding: .75rem; border: 2px solid; border-radius: .5rem; font-size: 1.4rem; font-weight: bold; text-align: center; }
fieldset { min-width: 0; margin: 1.5rem 0 0; padding: 0; border: 0; }
legend { padding: 0 0 .5rem; font-weight: bold; white-space: pre-wrap; }
button, input { min-height: 2.75rem; padding: .5rem .9rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); color: inherit; }
button { cursor: pointer; }
button:hover:enabled { border-color: var(--cyan); }
button:disabled { cursor: default; background: none; color: var(--faint); }
:focus-visible { outline: 2px solid var(--cyan); outline-offset: 1px; }
header button { padding: 0 .6rem; border-color: transparent; background: none; text-transform: capitalize; }
.choices, .moves, form { display: flex; flex-wrap: wrap; gap: .5rem; }
.choices button { display: flex; gap: .75rem; width: 100%; font: inherit; text-align: start; }
.moves button { min-width: 2.75rem; }
.number { flex: none; color: var(--faint); }
form { align-items: center; margin-top: .75rem; }
input { flex: 1 1 4rem; min-width: 0; font-size: 1rem; }
`;
