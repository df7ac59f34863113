/** At this scale an arrow's label is 12 pixels high. */
const LEGIBLE = 1.1;
const MOST_SCALE = 4;

/** A scrolling box that holds a drawing at some scale. */
export class Viewport {
  private scale = LEGIBLE;

  constructor(private readonly box: HTMLElement) {
    box.addEventListener(
      'wheel',
      (event) => {
        // A pinch on a trackpad arrives as this too.
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        this.zoom(1.002 ** -event.deltaY, event.clientX, event.clientY);
      },
      { passive: false },
    );
    box.addEventListener('pointermove', ({ buttons, target, movementX, movementY }) => {
      if (buttons === 1 && target !== box) box.scrollBy(-movementX, -movementY);
    });
  }

  private get drawing(): SVGSVGElement | null {
    return this.box.querySelector('svg');
  }

  /** Takes the place of the last drawing, at the same scale and place. */
  show(drawing: Element): void {
    const { scrollLeft, scrollTop } = this.box;
    this.box.replaceChildren(drawing);
    this.resize();
    this.box.scrollTo(scrollLeft, scrollTop);
  }

  private resize(): void {
    const { drawing } = this;
    if (drawing) drawing.style.width = `${drawing.viewBox.baseVal.width * this.scale}px`;
  }

  private get fitting(): number {
    const { width = 1, height = 1 } = this.drawing?.viewBox.baseVal ?? {};
    return Math.min(LEGIBLE, (this.box.offsetWidth - 2) / width, (this.box.offsetHeight - 2) / height);
  }

  fit(): void {
    this.scale = this.fitting;
    this.resize();
  }

  /** What lies at this point of the window stays there. It is the middle of the box, unless given. */
  zoom(
    by: number,
    x = this.box.offsetLeft + this.box.clientWidth / 2,
    y = this.box.offsetTop + this.box.clientHeight / 2,
  ): void {
    const { drawing } = this;
    if (!drawing) return;
    const before = drawing.getBoundingClientRect();
    this.scale = Math.min(MOST_SCALE, Math.max(this.fitting, this.scale * by));
    this.resize();
    const after = drawing.getBoundingClientRect();
    this.box.scrollBy(
      after.left + ((x - before.left) * after.width) / before.width - x,
      after.top + ((y - before.top) * after.height) / before.height - y,
    );
  }

  /** Brings a part of the drawing to the middle, large enough to read. */
  centre(part: Element | null | undefined): void {
    this.scale = Math.max(this.scale, LEGIBLE);
    this.resize();
    part?.scrollIntoView({ block: 'center', inline: 'center' });
  }
}
