// Makes the real command believe that it has a terminal, presses Enter whenever a new frame is drawn,
// and reports when each frame came.
const { writeSync } = require('node:fs');

const wanted = Number(process.env.BENCH_MOVES);
const frames = [];
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
process.stdout.write = (text) => {
  if (!/Enter choose|-- more --/.test(text)) return true;
  frames.push(performance.now());
  if (frames.length > wanted) {
    writeSync(1, JSON.stringify(frames));
    process.exit(0);
  }
  setTimeout(() => process.stdin.emit('data', Buffer.from('\r')));
  return true;
};
// The piped input ends at once, which a terminal's would not.
const on = process.stdin.on.bind(process.stdin);
process.stdin.on = (event, listener) => (event === 'end' ? process.stdin : on(event, listener));
