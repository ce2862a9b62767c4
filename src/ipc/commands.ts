export type MenuName = 'File' | 'Edit' | 'View' | 'Run';

export interface Command {
  readonly label: string;
  /** Its menu, and its group there. Groups appear in the order of their first command. */
  readonly menu: `${MenuName}/${string}`;
  /** `CmdOrCtrl`, `Alt` and `Shift`, then a letter, a digit or a key's name such as `F5`. */
  readonly shortcut?: string;
}

const TABLE = {
  'file.newBot': { label: 'New Bot…', menu: 'File/new', shortcut: 'CmdOrCtrl+N' },
  'file.newSimulation': { label: 'New Simulation…', menu: 'File/new' },
  'file.newSweep': { label: 'New Sweep…', menu: 'File/new', shortcut: 'CmdOrCtrl+Shift+N' },
  'file.newPanel': { label: 'New Panel…', menu: 'File/new' },
  'file.newTraining': { label: 'New Training…', menu: 'File/new' },
  'file.newTest': { label: 'New Test…', menu: 'File/new' },
  'file.open': { label: 'Open File…', menu: 'File/open', shortcut: 'CmdOrCtrl+O' },
  'hand.open': { label: 'Open Hand History…', menu: 'File/open' },
  'hand.openFolder': { label: 'Open Folder of Hand Histories…', menu: 'File/open' },
  'grid.open': { label: 'Open Strategy Grid…', menu: 'File/open' },
  'workspace.open': { label: 'Open Workspace…', menu: 'File/open', shortcut: 'CmdOrCtrl+Shift+O' },
  'workspace.reveal': { label: 'Show Workspace in File Manager', menu: 'File/open' },
  'workspace.addExamples': { label: 'Add Missing Examples', menu: 'File/open' },
  'file.save': { label: 'Save', menu: 'File/save', shortcut: 'CmdOrCtrl+S' },
  'file.saveAs': { label: 'Save As…', menu: 'File/save' },
  'file.saveAll': { label: 'Save All', menu: 'File/save', shortcut: 'CmdOrCtrl+Shift+S' },
  'file.close': { label: 'Close Tab', menu: 'File/save', shortcut: 'CmdOrCtrl+W' },
  'file.duplicate': { label: 'Duplicate…', menu: 'File/manage' },
  'file.rename': { label: 'Rename…', menu: 'File/manage' },
  'file.trash': { label: 'Move to Trash…', menu: 'File/manage' },
  'report.export': { label: 'Export Report…', menu: 'File/export', shortcut: 'CmdOrCtrl+E' },
  'settings.open': { label: 'Settings…', menu: 'File/settings', shortcut: 'CmdOrCtrl+,' },

  'edit.find': { label: 'Find in File', menu: 'Edit/find', shortcut: 'CmdOrCtrl+F' },
  'edit.suggest': { label: 'Suggest', menu: 'Edit/help', shortcut: 'CmdOrCtrl+I' },
  'edit.explain': { label: 'Explain', menu: 'Edit/help', shortcut: 'F1' },
  'edit.quickFix': { label: 'Quick Fix…', menu: 'Edit/help', shortcut: 'CmdOrCtrl+.' },
  'edit.nextProblem': { label: 'Next Problem', menu: 'Edit/help', shortcut: 'F8' },

  'view.palette': { label: 'Find File or Command…', menu: 'View/find', shortcut: 'CmdOrCtrl+K' },
  'screen.editor': { label: 'Editor', menu: 'View/screens', shortcut: 'CmdOrCtrl+1' },
  'screen.experiments': { label: 'Experiments', menu: 'View/screens', shortcut: 'CmdOrCtrl+2' },
  'screen.results': { label: 'Results', menu: 'View/screens', shortcut: 'CmdOrCtrl+3' },
  'screen.ranges': { label: 'Ranges', menu: 'View/screens', shortcut: 'CmdOrCtrl+4' },
  'screen.equity': { label: 'Equity', menu: 'View/screens', shortcut: 'CmdOrCtrl+5' },
  'screen.hands': { label: 'Hands', menu: 'View/screens', shortcut: 'CmdOrCtrl+6' },
  'screen.evaluate': { label: 'Evaluate', menu: 'View/screens', shortcut: 'CmdOrCtrl+7' },
  'hand.next': { label: 'Next Hand', menu: 'View/hands', shortcut: 'Alt+Right' },
  'hand.previous': { label: 'Previous Hand', menu: 'View/hands', shortcut: 'Alt+Left' },
  'tab.next': { label: 'Next Tab', menu: 'View/tabs', shortcut: 'CmdOrCtrl+PageDown' },
  'tab.previous': { label: 'Previous Tab', menu: 'View/tabs', shortcut: 'CmdOrCtrl+PageUp' },
  'view.outline': { label: 'Toggle Outline', menu: 'View/layout', shortcut: 'CmdOrCtrl+Shift+B' },
  'view.sidebar': { label: 'Toggle Sidebar', menu: 'View/layout', shortcut: 'CmdOrCtrl+B' },
  'theme.system': { label: 'System Theme', menu: 'View/theme' },
  'theme.dark': { label: 'Dark Theme', menu: 'View/theme' },
  'theme.light': { label: 'Light Theme', menu: 'View/theme' },

  'run.start': { label: 'Run', menu: 'Run/start', shortcut: 'F5' },
  'hand.play': { label: 'Play by Hand…', menu: 'Run/start' },
  'run.pause': { label: 'Pause Run', menu: 'Run/control', shortcut: 'F6' },
  'run.extend': { label: 'Extend Run…', menu: 'Run/control' },
  'run.history': { label: 'Run History', menu: 'Run/history', shortcut: 'CmdOrCtrl+Shift+H' },
  'run.open': { label: 'Open Run Folder…', menu: 'Run/history' },
  'run.saveBot': { label: 'Save This Point as a Bot…', menu: 'Run/point' },
  'run.cancel': { label: 'Cancel Run', menu: 'Run/control', shortcut: 'Shift+F5' },
} as const satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

/** Serves the native menus, the shortcuts and the palette. The window says what each one does. */
export const COMMANDS: Readonly<Record<CommandId, Command>> = TABLE;

export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];
