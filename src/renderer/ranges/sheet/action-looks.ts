const FIXED_COLORS = new Map([
  ['fold', 'var(--grid-fold)'],
  ['check', 'var(--grid-call)'],
  ['call', 'var(--grid-call)'],
  ['allin', 'var(--grid-all-in)'],
]);

/** For names such as `fold` and `raise7.5`, with the sizes in ascending order. */
export function colorsOf(names: readonly string[]): string[] {
  const fixedOf = (name: string): string | undefined =>
    FIXED_COLORS.get(name.toLowerCase().replace(/[^a-z]/g, ''));
  const sizes = names.filter((name) => !fixedOf(name));
  return names.map((name) => {
    const percent = Math.round((100 * sizes.indexOf(name)) / Math.max(1, sizes.length - 1));
    const ramp = `color-mix(in oklab, var(--grid-large-raise) ${percent}%, var(--grid-small-raise))`;
    return fixedOf(name) ?? ramp;
  });
}

/** `raise7.5` as `Raise 7.5`. */
export function labelOf(name: string): string {
  return capitalised(name.replace('allin', 'all-in').replace(/([a-z])(\d)/, '$1 $2'));
}

/** `top_pair` as `Top pair`. */
export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
}
