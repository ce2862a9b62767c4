import { expect, it } from 'vitest';
import { Findings } from './findings.ts';

it('keeps the first hundred of each severity, and says that there are more', () => {
  const findings = new Findings();
  for (let line = 1; line <= 5000; line++) findings.warn({ span: { line, column: 1 } }, 'odd');
  findings.error({}, 'wrong');
  const messages = findings.sorted().map(({ message }) => message);
  expect(messages).toEqual([
    'wrong',
    ...Array(100).fill('odd'),
    'only the first 100 warnings are shown',
  ]);
});
