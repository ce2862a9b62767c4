import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { COMMAND_IDS, COMMANDS, type CommandId, type MenuName } from '../../ipc/commands.ts';
import type { EditAction } from '../../ipc/features/editor.ts';
import type { Desktop } from './desktop.ts';

const IS_MAC = process.platform === 'darwin';

const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));

/** The groups that Electron itself carries out. They follow ours. */
const BUILT_IN_GROUPS: Readonly<Record<MenuName, Item[][]>> = {
  // On macOS this role would take Cmd+W, which closes a tab.
  File: [IS_MAC ? [{ role: 'close', accelerator: 'Cmd+Shift+W' }] : roles('quit')],
  Edit: [],
  View: [
    roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
    roles('reload', 'toggleDevTools'),
  ],
  Run: [],
};

/** Electron's own undo, redo and select-all reach plain fields only, not the editor's text. */
function editingGroups(emit: Desktop['emit']): Item[][] {
  const item = (action: EditAction, label: string, accelerator: string): Item => ({
    id: `edit.${action}`,
    label,
    accelerator,
    registerAccelerator: false,
    click: () => emit('edit.chosen', action),
  });
  return [
    [item('undo', 'Undo', 'CmdOrCtrl+Z'), item('redo', 'Redo', 'CmdOrCtrl+Shift+Z')],
    [...roles('cut', 'copy', 'paste'), item('selectAll', 'Select All', 'CmdOrCtrl+A')],
  ];
}

function menuOf(name: MenuName, emit: Desktop['emit']): Item {
  const ids = COMMAND_IDS.filter((id) => COMMANDS[id].menu.startsWith(`${name}/`));
  const itemOf = (id: CommandId): Item => ({
    id,
    label: COMMANDS[id].label,
    accelerator: COMMANDS[id].shortcut,
    // The menu only shows the shortcut. The page hears it, and knows whether a dialog is open.
    registerAccelerator: false,
    enabled: false,
    click: () => emit('commands.chosen', id),
  });
  const groups = [...new Set(ids.map((id) => COMMANDS[id].menu))].map((group) =>
    ids.filter((id) => COMMANDS[id].menu === group).map(itemOf),
  );
  const submenu = [
    ...(name === 'Edit' ? editingGroups(emit) : []),
    ...groups,
    ...BUILT_IN_GROUPS[name],
  ]
    .flatMap((group): Item[] => [{ type: 'separator' }, ...group])
    .slice(1);
  return { label: `&${name}`, submenu };
}

export function installMenu(emit: Desktop['emit']): void {
  const ours = (Object.keys(BUILT_IN_GROUPS) as MenuName[]).map((name) => menuOf(name, emit));
  const template = IS_MAC
    ? [...roles('appMenu'), ...ours, ...roles('windowMenu')]
    : [...ours, { label: '&Help', submenu: roles('about') }];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

export function enableMenuItems(enabled: readonly CommandId[]): void {
  for (const id of COMMAND_IDS) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (item) item.enabled = enabled.includes(id);
  }
}
