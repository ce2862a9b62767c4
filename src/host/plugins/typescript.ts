// Node 20 cannot run TypeScript, and later versions only a part of it. So it is compiled here, alike for all.
import { realpathSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { checksumOf } from '../files/checksum.ts';
import {
  isTypeScript,
  localModulesOf,
  MODULE_MEGABYTES,
  syntaxFaultOf,
} from '../files/local-modules.ts';
import { readTextFile } from '../files/text-files.ts';

/** Node runs this in a thread of its own. It hands over the modules that were compiled beforehand. */
const HOOKS = `
  let compiled;
  export const initialize = (given) => { compiled = given; };
  export function load(url, context, next) {
    const source = compiled[url.split('?')[0]];
    return source === undefined ? next(url, context) : { format: 'module', source, shortCircuit: true };
  }`;

const registered = new Set<string>();

/** Lets `import` load whatever TypeScript a plug-in is made of. Lines keep their numbers. */
export async function readyTypeScript(entry: string): Promise<void> {
  const files = localModulesOf(entry).filter(isTypeScript);
  if (files.length === 0) return;
  const { transform } = await import('sucrase');
  const compile = (file: string): string => {
    const text = readTextFile(file, MODULE_MEGABYTES);
    try {
      return transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
    } catch (error) {
      const fault = syntaxFaultOf(file, error, 0);
      throw new InputError([{ ...fault, message: `the plug-in failed to load: ${fault.message}` }]);
    }
  };
  // Node knows a module by its real path.
  const data = Object.fromEntries(
    files.map((file) => [pathToFileURL(realpathSync(file)).href, compile(file)]),
  );
  const key = checksumOf(JSON.stringify(data));
  if (registered.has(key)) return;
  registered.add(key);
  register(`data:text/javascript,${encodeURIComponent(`${HOOKS} // ${key}`)}`, { data });
}
