/** Far above real use: they turn a slip or a runaway script into a quick, clear refusal. */
export const LIMITS = {
  fileMegabytes: 1,
  /** With every bot and value spelt out, as a run stores it. */
  experimentMegabytes: 16,
  /** Shown for one file; the rest are counted. */
  diagnostics: 100,
  /** Tables and lists inside each other. */
  tomlDepth: 32,
  modularDepth: 8,
  extendsDepth: 16,
  /** In one bot, at all depths together. */
  strategies: 200,
  /** The exact vote looks at every way in which the members can split. */
  democraticMembers: 12,
  sweepPoints: 10_000,
  /** The commands that a sweep's values may make of one served program's. */
  sweptPrograms: 32,
  challengers: 100,
  searchTables: 20,
  panelTables: 50,
  /** Points times tables, in a sweep over a panel. */
  panelCells: 10_000,
  leagueBots: 100,
  /** In one file. */
  spotTests: 1000,
  hands: 1_000_000_000,
  /** A session is played in one piece, and again to show one of its hands. */
  sessionHands: 10_000,
  blindLevels: 100,
  handsPerLevel: 1000,
  chips: 1_000_000_000,
  nameLength: 200,
  workers: 1024,
} as const;
