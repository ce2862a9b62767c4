export interface Band {
  /** Any CSS colour, which may use tokens. */
  readonly color: string;
  /** Of the whole width, from 0 to 1. */
  readonly share: number;
}

/** How one of the 169 cells is drawn. */
export interface CellLook {
  readonly bands: readonly Band[];
  /** How far up the cell the bands reach, from 0 to 1. */
  readonly height: number;
  readonly figure?: string;
  /** The figure's error, shown where there is room. */
  readonly margin?: string;
  readonly isMarked?: boolean;
  /** The figure may yet change a lot. */
  readonly isUnsettled?: boolean;
  /** All that the cell shows, in words. */
  readonly description: string;
}

/** The bands from left to right, as a CSS background. */
export function backgroundOf(bands: readonly Band[]): string {
  let end = 0;
  const stops = bands.map(({ color, share }) => `${color} ${end}% ${(end += 100 * share)}%`);
  return stops.length === 0 ? 'none' : `linear-gradient(90deg, ${stops.join()}, transparent 0)`;
}

/** From −1, the strongest orange, through a neutral 0 to 1, the strongest blue. */
export function heatColor(level: number): string {
  const percent = Math.round(100 * Math.min(1, Math.abs(level)));
  const color = level < 0 ? 'var(--grid-low)' : 'var(--grid-high)';
  return `color-mix(in oklab, ${color} ${percent}%, var(--grid-neutral))`;
}
