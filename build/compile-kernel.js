// Compiles each AssemblyScript kernel into a TypeScript module of bytes, so that the engine
// loads it without reading a file. Does nothing when those modules are up to date.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import writeFileAtomic from 'write-file-atomic';

const script = fileURLToPath(import.meta.url);

/** The folders of the engine that have an `assembly/` folder. */
const KERNELS = ['equity', 'solver', 'training'];

/** In expressions. Node 20 inlines no WebAssembly, so small functions must be inlined here. */
const LARGEST_INLINED_FUNCTION = 200;

/** @param {string} sourceFolder */
function fingerprint(sourceFolder) {
  const sources = readdirSync(sourceFolder)
    .sort()
    .map((name) => join(sourceFolder, name));
  const compilerManifest = fileURLToPath(import.meta.resolve('assemblyscript/package.json'));
  const hash = createHash('sha256');
  for (const file of [script, compilerManifest, ...sources]) hash.update(readFileSync(file));
  return hash.digest('hex');
}

/** @param {string} sourceFolder */
async function compile(sourceFolder) {
  const { default: asc } = await import('assemblyscript/asc');
  /** @type {Uint8Array | undefined} */
  let binary;
  const flags = '--outFile kernel.wasm -O3 --runtime stub --enable simd --noAssert --use abort=';
  const { error, stderr } = await asc.main(
    ['index.ts', '--baseDir', sourceFolder, ...flags.split(' ')],
    {
      writeFile(_name, contents) {
        if (typeof contents !== 'string') binary = contents;
      },
    },
  );
  if (error || !binary) throw new Error(`${sourceFolder} does not compile:\n${stderr}`);
  return binary;
}

/** @param {Uint8Array} binary */
async function inlineSmallFunctions(binary) {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt, MutableGlobals } =
    binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(
    SIMD128 | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt | MutableGlobals,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setFlexibleInlineMaxSize(LARGEST_INLINED_FUNCTION);
  module.optimize();
  return module.emitBinary();
}

for (const kernel of KERNELS) {
  const folder = join(dirname(script), '..', 'engine', kernel);
  const sourceFolder = join(folder, 'assembly');
  const output = join(folder, 'generated', 'kernel-bytes.ts');
  const header = `// Written by build/compile-kernel.js from sources ${fingerprint(sourceFolder)}\n`;
  if (existsSync(output) && readFileSync(output, 'utf8').startsWith(header)) continue;
  const bytes = await inlineSmallFunctions(await compile(sourceFolder));
  mkdirSync(dirname(output), { recursive: true });
  await writeFileAtomic(
    output,
    `${header}export const KERNEL_BYTES = Uint8Array.from([${bytes}]);\n`,
  );
}
