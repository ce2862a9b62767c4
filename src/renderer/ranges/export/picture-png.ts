import { CLASS_NAMES } from '../../../../engine/ranges/combos.ts';
import type { CellLook } from '../../components/cell-look.ts';
import { tokenColor } from '../../shell/preferences.ts';
import type { Picture } from '../sheet/pictures.ts';

const SIDE = 13;
const PITCH = 64;
const CELL = PITCH - 2;
const MARGIN = 20;
const LINE = 22;
const SHARPNESS = 2;
const GRID_WIDTH = SIDE * PITCH;

type Canvas = OffscreenCanvasRenderingContext2D;

/** The picture under some lines of text, in the theme on screen. */
export async function pngOf(
  picture: Picture,
  heading: readonly string[],
): Promise<Uint8Array<ArrayBuffer>> {
  const top = MARGIN + heading.length * LINE + 6;
  const [width, height] = [GRID_WIDTH + 2 * MARGIN, top + GRID_WIDTH + 2 * LINE + MARGIN + 6];
  const image = new OffscreenCanvas(width * SHARPNESS, height * SHARPNESS);
  const canvas = image.getContext('2d');
  if (!canvas) throw new Error('The image could not be drawn.');
  canvas.scale(SHARPNESS, SHARPNESS);
  canvas.textBaseline = 'top';
  fill(canvas, 'var(--surface)', 0, 0, width, height);

  heading.forEach((text, line) => {
    setFont(canvas, line === 0 ? '600 16px' : '13px', line === 0 ? '--text' : '--text-muted');
    canvas.fillText(text, MARGIN, MARGIN + line * LINE, GRID_WIDTH);
  });
  picture.cells.forEach((look, cell) => {
    canvas.save();
    canvas.translate(MARGIN + (cell % SIDE) * PITCH, top + Math.floor(cell / SIDE) * PITCH);
    drawCell(canvas, CLASS_NAMES[cell], look);
    canvas.restore();
  });

  const bottom = top + GRID_WIDTH + 10;
  let left = MARGIN;
  for (const { color, label } of picture.legend) {
    fill(canvas, color, left, bottom, 12, 12);
    setFont(canvas, '12px', '--text');
    canvas.fillText(label, left + 16, bottom);
    left += canvas.measureText(label).width + 28;
  }
  setFont(canvas, '12px', '--text-muted');
  canvas.fillText(picture.caption, MARGIN, bottom + LINE, GRID_WIDTH);
  return new Uint8Array(await (await image.convertToBlob()).arrayBuffer());
}

function drawCell(canvas: Canvas, name: string, look: CellLook): void {
  fill(canvas, 'var(--grid-empty)', 0, 0, CELL, CELL);
  const height = look.height && Math.max(2, look.height * CELL);
  let left = 0;
  for (const { color, share } of look.bands) {
    fill(canvas, color, left, CELL - height, share * CELL, height);
    left += share * CELL;
  }
  setFont(canvas, '600 14px', height === 0 ? '--text-muted' : '--on-grid');
  canvas.fillText(name, 5, 5);
  if (look.isMarked) canvas.fill(new Path2D(`M${CELL - 14} 0h14v14z`));
  setFont(canvas, '12px', '--on-grid');
  canvas.textAlign = 'right';
  [look.margin, look.figure]
    .flatMap((text) => text || [])
    .forEach((text, line) => canvas.fillText(text, CELL - 5, CELL - 16 - 14 * line));
}

function fill(canvas: Canvas, color: string, ...box: [number, number, number, number]): void {
  canvas.fillStyle = color.replace(/var\(--(.+?)\)/g, (_, name: string) => tokenColor(`--${name}`));
  canvas.fillRect(...box);
}

function setFont(canvas: Canvas, style: string, color: `--${string}`): void {
  canvas.font = `${style} ${getComputedStyle(document.body).fontFamily}`;
  canvas.fillStyle = tokenColor(color);
}
