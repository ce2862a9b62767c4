/** What `--json` would print, read back: a figure that cannot be estimated is null, not infinite. */
export function asPrinted<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
