import { addressOf } from './media.js';
import type { Settings } from './settings.js';

/** Plays a story's music and sounds, unless the reader has muted them or is in another tab. */
export class Speaker {
  private music: { readonly file: string; readonly audio: HTMLAudioElement } | undefined;
  private readonly sounds = new Set<HTMLAudioElement>();

  constructor(private readonly settings: Settings) {
    settings.changed = this.adjust;
    // A browser plays nothing until the reader has touched the page, so each touch is another try.
    for (const type of ['click', 'keydown', 'visibilitychange']) document.addEventListener(type, this.adjust);
  }

  private get isMuted(): boolean {
    return document.hidden || this.settings.get('audio') === 'audio_off';
  }

  /** The same music goes on without a break. An empty name stops it. */
  loop(file: string): void {
    if (file === (this.music?.file ?? '')) return;
    this.music?.audio.pause();
    this.music = file === '' ? undefined : { file, audio: Object.assign(new Audio(addressOf(file)), { loop: true }) };
    this.adjust();
  }

  playOnce(file: string): void {
    if (this.isMuted) return;
    const audio = new Audio(addressOf(file));
    this.sounds.add(audio);
    audio.addEventListener('ended', () => this.sounds.delete(audio));
    audio.play().catch(() => this.sounds.delete(audio));
  }

  private readonly adjust = (): void => {
    const audio = this.music?.audio;
    if (this.isMuted) {
      for (const playing of [audio, ...this.sounds]) playing?.pause();
      this.sounds.clear();
    } else if (audio?.paused) audio.play().catch(() => {});
  };
}
