/** The hands for which a bot has watched an opponent whose profile it is given. */
export const PROFILE_HANDS = 1000;

/** What a grid says of the memory that it assumes, for a bot that learns. */
export const MEMORY_NOTES = {
  empty: (bot: string): string =>
    `${bot} learns, and its memory is empty here: this is how it plays a session's first hand.`,
  profile: (bot: string, opponent: string): string =>
    `${bot} has watched ${opponent} for ${PROFILE_HANDS.toLocaleString('en-US')} hands. Every other seat plays as ${opponent}.`,
  hand: (bot: string): string =>
    `${bot} remembers what this seat had seen before the run's hand. The other seats play as they did there.`,
};
