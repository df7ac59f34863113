import React, { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { clip } from '../../../base/wording.js';
import type { CompiledStory } from '../../../story/model.js';
import { focusOn } from '../viewport.js';

/** Long enough for any browser to have begun the download. */
const LINK_MILLISECONDS = 60_000;

export interface Download {
  readonly name: string;
  readonly ending: 'json' | 'txt';
  readonly text: string;
}

/** Gives the file's name. */
export function download({ id }: CompiledStory, { name, ending, text }: Download): string {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: ending === 'json' ? 'application/json' : 'text/plain' }));
  link.download = `${clip(id.replace(/~[^~]+$/, ''))} - ${clip(name)}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_MILLISECONDS);
  return link.download;
}

/** A mail program breaks a long line at its spaces, which would be lost when the lines are joined again. */
const toCopy = ({ ending, text }: Download): string => (ending === 'json' ? text.replaceAll(' ', '\\u0020') : text);

function Copied({ story: { words }, text }: { story: CompiledStory; text: string }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState(false);
  useLayoutEffect(() => {
    focusOn(box.current);
    box.current?.setSelectionRange(0, text.length);
    // The newer clipboard interface needs a permission that frames seldom have.
    setCopied(document.execCommand('copy'));
  }, [text]);
  return (
    <>
      <p className="notice" role="status">
        {words.say(isCopied ? 'copied' : 'copy_yourself')}
      </p>
      <textarea ref={box} readOnly rows={3} dir="auto" aria-label={words.say('copy_text')} value={text} />
    </>
  );
}

/** Two ways to take a text away. A sandboxed frame may refuse a download, and gives the page no sign that it has. */
export function TextOut({ story, label, file }: { story: CompiledStory; label: string; file(): Download }): ReactNode {
  const [copy, setCopy] = useState({ count: 0, text: '' });
  return (
    <>
      <div className="options row">
        <button type="button" onClick={() => download(story, file())}>
          {label}
        </button>
        <button type="button" onClick={() => setCopy({ count: copy.count + 1, text: toCopy(file()) })}>
          {story.words.say('copy_text')}
        </button>
      </div>
      {copy.count > 0 && <Copied key={copy.count} story={story} text={copy.text} />}
    </>
  );
}
