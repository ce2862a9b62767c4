import { expect, test, vi } from 'vitest';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { APP_URL } from './app-origin.ts';
import { dispatch } from './dispatcher.ts';

const good = { senderUrl: APP_URL, method: 'files.read', request: { path: 'a.toml' } };

test('a good call reaches its handler', async () => {
  const outcome = await dispatch({ 'files.read': ({ path }) => `read ${path}` }, good);
  expect(outcome).toEqual({ ok: true, value: 'read a.toml' });
});

test.each([
  { senderUrl: undefined },
  { senderUrl: 'app://holdem-lab.example/' },
  { senderUrl: 'file:///report.html' },
  { method: 'constructor' },
  { method: ['files.read'] },
  { request: undefined },
  { request: { path: 7 } },
  { request: { path: 'a.toml', extra: true } },
])('%j is refused', async (change) => {
  const handler = vi.fn();
  const outcome = await dispatch({ 'files.read': handler }, { ...good, ...change });
  expect(outcome).toMatchObject({ ok: false, failure: { kind: 'refused' } });
  expect(handler).not.toHaveBeenCalled();
});

test('an input error keeps its diagnostics', async () => {
  const diagnostics = [{ severity: 'error', message: 'bad', span: { line: 2, column: 3 } }];
  const handlers = { 'files.read': () => Promise.reject(new InputError(diagnostics)) };
  const { failure } = await dispatch(handlers, good);
  expect(failure).toEqual({ kind: 'input', message: '2:3: bad', diagnostics });
});
