import { parse } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { visibleLine, visibleText } from './visible-text.ts';

const HOSTILE = 'a\u001b[2J\u0007\u007f\u009b\u202e\u2028\rb';
const SPELLED = String.raw`a\u001b[2J\u0007\u007f\u009b\u202e\u2028\u000db`;

describe('text made visible', () => {
  it('spells out whatever a terminal would obey', () => {
    expect(visibleText(`${HOSTILE}\r\n\tc`)).toBe(`${SPELLED}\n\tc`);
    expect(visibleLine(`${HOSTILE}\n\tc`)).toBe(String.raw`${SPELLED}\u000a\u0009c`);
  });

  it('leaves every language, and emoji, alone', () => {
    const text = 'Größe ± 5 → 底池 می‌شود 👩‍💻 C:\\bots';
    expect(visibleLine(text)).toBe(text);
  });

  it('means the same as JSON and as TOML', () => {
    const written = visibleText(JSON.stringify(HOSTILE));
    expect(written).toMatch(/^[ -~]+$/);
    expect(JSON.parse(written)).toBe(HOSTILE);
    expect(parse(`name = ${written}`).name).toBe(HOSTILE);
  });
});
