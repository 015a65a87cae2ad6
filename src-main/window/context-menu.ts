import {
  Menu,
  type BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions as Item,
} from 'electron';

function itemsFor({ isEditable, editFlags, selectionText }: ContextMenuParams): Item[] {
  if (!isEditable) return selectionText.trim() === '' ? [] : [{ role: 'copy' }];
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { type: 'separator' },
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ];
}

/** Gives text fields, and selected text, a right-click menu. */
export function offerContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_, clicked) => {
    const items = itemsFor(clicked);
    if (items.length === 0) return;
    // Opened by the Menu key, it belongs at the field and not at the pointer.
    const place = clicked.menuSourceType === 'keyboard' && { x: clicked.x, y: clicked.y };
    Menu.buildFromTemplate(items).popup({ window, ...place });
  });
}
