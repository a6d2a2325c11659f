import * as vscode from 'vscode';
import type { Overview, Severity, TreeNode } from '../../server/src/protocol';
import type { Server } from './server';

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

const SEVERITY_ICONS: Record<Severity, vscode.ThemeIcon> = {
  error: new vscode.ThemeIcon('error', new vscode.ThemeColor('problemsErrorIcon.foreground')),
  warning: new vscode.ThemeIcon('warning', new vscode.ThemeColor('problemsWarningIcon.foreground')),
  information: new vscode.ThemeIcon('info', new vscode.ThemeColor('problemsInfoIcon.foreground')),
  hint: new vscode.ThemeIcon('lightbulb'),
};

const LOOKS: Record<TreeNode['kind'], { state: vscode.TreeItemCollapsibleState; icon?: string }> = {
  upgrade: { state: Expanded, icon: 'package' },
  module: { state: Expanded, icon: 'symbol-namespace' },
  rule: { state: Collapsed },
  finding: { state: None, icon: 'go-to-file' },
  skipped: { state: Expanded, icon: 'circle-slash' },
  unchecked: { state: Collapsed, icon: 'question' },
  skip: { state: None },
};

const PARTIAL: Record<Overview['coverage'], string | undefined> = {
  checking: 'Checking the workspace…',
  cancelled: 'The check was cancelled, so some files were not checked.',
  'open-files': 'Only open files are checked.',
  complete: undefined,
};

function toItem(server: Server, node: TreeNode): vscode.TreeItem {
  const { state, icon } = LOOKS[node.kind];
  const item = new vscode.TreeItem(node.label, state);
  item.id = node.id;
  item.description = node.description;
  item.tooltip = node.tooltip;
  item.iconPath = icon ? new vscode.ThemeIcon(icon) : SEVERITY_ICONS[node.severity];
  item.contextValue = `${node.fixable ? 'fixable' : ''} ${node.upgradable ? 'upgradable' : ''}`;
  if (node.location) {
    const selection = server.convert.asRange(node.location.range);
    const uri = vscode.Uri.parse(node.location.uri);
    item.command = { title: 'Open', command: 'vscode.open', arguments: [uri, { selection }] };
  }
  return item;
}

/** The tree of upgrades, modules, rules and findings. Its empty states are the manifest's `viewsWelcome`. */
export function registerFindingsView(server: Server): vscode.Disposable {
  const refresh = new vscode.EventEmitter<undefined>();
  const view = vscode.window.createTreeView<TreeNode>('breakwater.findings', {
    showCollapseAll: true,
    treeDataProvider: {
      onDidChangeTreeData: refresh.event,
      getTreeItem: (node) => toItem(server, node),
      getChildren: (parent) =>
        server.request('breakwater/tree', parent ? { parent: { kind: parent.kind, scope: parent.scope } } : {}),
    },
  });
  const subscription = server.onChanged(({ coverage, findings, skipped, unchecked, tree }) => {
    const tooltip = `${findings} ${findings === 1 ? 'finding' : 'findings'}`;
    view.badge = findings > 0 ? { value: findings, tooltip } : undefined;
    // A message would hide the welcome text of an empty view.
    view.message = findings + skipped + unchecked > 0 ? PARTIAL[coverage] : undefined;
    void vscode.commands.executeCommand('setContext', 'breakwater.coverage', coverage);
    // While the tree is being redrawn, the buttons on its rows lose their argument.
    if (tree) refresh.fire(undefined);
  });
  return vscode.Disposable.from(subscription, view, refresh);
}
