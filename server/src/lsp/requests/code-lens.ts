import type { CodeLens, CodeLensParams, Command } from 'vscode-languageserver';
import { rootKey } from '../../engine/check/roots';
import { CLIENT_COMMANDS } from '../../protocol';
import { count } from '../../report/plain-text';
import type { ServerState } from '../server-state';
import { legOf, legsLabel, type Leg, type Roots } from '../view/legs';
import { pinsIn } from '../view/pins';
import { scopeOf, targetOf } from '../view/root-status';
import { plain } from '../view/rows';
import { upgradeRequest } from '../view/stages';
import { SERVER_COMMANDS } from './server-commands';

/** "4.84 → 5: 12 breaks, 9 automatic | Upgrade | Plan" above each pin. */
export function codeLens(state: ServerState, { textDocument }: CodeLensParams): CodeLens[] {
  const path = state.pathOf(textDocument.uri);
  if (path === undefined) return [];
  return pinsIn(state, path).flatMap(({ range, roots }) =>
    commandsFor(state, roots).map((command) => ({ range: state.buffers.toRange(path, range), command })),
  );
}

function commandsFor(state: ServerState, roots: Roots): Command[] {
  const [{ dependency, root, next }, other] = roots;
  const scope = scopeOf(roots);
  const openPlan = {
    command: state.isExtension ? CLIENT_COMMANDS.showPlan : SERVER_COMMANDS.openPlan,
    arguments: [scope],
  };
  const showRow = {
    command: CLIENT_COMMANDS.showRoot,
    arguments: [other ? dependency.id : rootKey(dependency, root.root)],
  };
  const summary = (legs: readonly Leg[]): Command[] => {
    const title = plain(`${other ? `${count(legs.length, 'root')}, ` : ''}${legsLabel(state, legs)}`);
    return legs.length === 0 ? [] : [{ title, ...(state.isExtension ? showRow : openPlan) }];
  };
  // A client with no picker goes to the next stop.
  const upgrade = state.isExtension
    ? { command: CLIENT_COMMANDS.upgrade, arguments: [upgradeRequest(roots)] }
    : { command: SERVER_COMMANDS.applyFixes, arguments: [{ scope, target: next && targetOf(next) }] };
  return [
    ...summary(roots.filter(({ raisedFrom }) => raisedFrom).map((status) => legOf(status, 'under-way'))),
    ...summary(roots.map((status) => legOf(status, 'ahead'))),
    { title: 'Upgrade', ...upgrade },
    { title: 'Plan', ...openPlan },
  ];
}
