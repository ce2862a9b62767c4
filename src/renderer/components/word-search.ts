/** So that `cash_gen1` finds "Cash Gen 1". */
const squeezed = (text: string): string => text.toLowerCase().replace(/[ _-]/g, '');

/** Whether a text holds every word of the query, in any order and case. */
export function hasWords(text: string, query: string): boolean {
  const whole = squeezed(text);
  return query.split(/\s+/).every((word) => whole.includes(squeezed(word)));
}
