/** Problems for the user to see. They wait here, because the page may not have loaded yet. */
export class Notices {
  onAdded: (() => void) | undefined;
  readonly #waiting: string[] = [];

  add(message: string): void {
    this.#waiting.push(message);
    this.onAdded?.();
  }

  take(): string[] {
    return this.#waiting.splice(0);
  }
}
