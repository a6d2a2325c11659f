import * as vscode from 'vscode';
import type { Row } from '../../server/src/protocol';
import type { Server } from './server';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

const SEVERITY_ICONS: Readonly<Record<string, vscode.ThemeIcon>> = {
  error: new vscode.ThemeIcon('error', new vscode.ThemeColor('problemsErrorIcon.foreground')),
  warning: new vscode.ThemeIcon('warning', new vscode.ThemeColor('problemsWarningIcon.foreground')),
  information: new vscode.ThemeIcon('info', new vscode.ThemeColor('problemsInfoIcon.foreground')),
  hint: new vscode.ThemeIcon('lightbulb'),
};

/** A row with its place in a tree. */
export interface Node<R extends Row> {
  readonly row: R;
  /** Those of the rows above it, and then its own. */
  readonly ids: readonly string[];
}

export function toNodes<R extends Row>(rows: readonly R[], above: readonly string[]): Node<R>[] {
  return rows.map((row) => ({ row, ids: [...above, row.id] }));
}

export function toItem(server: Server, { row, ids }: Node<Row>): vscode.TreeItem {
  const item = new vscode.TreeItem(
    row.label,
    row.state ? { expanded: Expanded, collapsed: Collapsed }[row.state] : None,
  );
  item.id = JSON.stringify(ids);
  item.description = row.description;
  item.tooltip = row.tooltip ?? row.label;
  item.iconPath = SEVERITY_ICONS[row.icon] ?? new vscode.ThemeIcon(row.icon);
  if (row.location) {
    const selection = server.convert.asRange(row.location.range);
    item.command = {
      title: 'Open',
      command: 'vscode.open',
      arguments: [vscode.Uri.parse(row.location.uri), { selection }],
    };
  }
  return item;
}
