// Every runtime has this, but TypeScript declares it only along with the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** Instances share what V8 has compiled and tuned. */
const MODULES = new WeakMap<Uint8Array, object>();

/** A new instance, with a memory of its own. */
export function instantiate<Exports>(bytes: Uint8Array): Exports {
  const module = MODULES.get(bytes) ?? new WebAssembly.Module(bytes);
  MODULES.set(bytes, module);
  return new WebAssembly.Instance(module).exports as Exports;
}
