import { CodeActionKind, type CodeAction } from 'vscode-languageserver';
import { isChangedDefault, type Finding, type OfferedFix } from '../../engine/model/finding';
import { CLIENT_COMMANDS, type FixRequest, type Preference } from '../../protocol';
import { releaseLabel } from '../../report/labels';
import { printable } from '../../report/plain-text';
import { fileAddress } from '../addresses';
import { findingDiagnostic } from '../diagnostics';
import { contradictsPin, waitsForVersion } from '../fixes/actions';
import { ANSWERS, answerRequest, choicesFor } from '../fixes/choices';
import type { ServerState } from '../server-state';
import { targetOf } from '../view/root-status';
import { SERVER_COMMANDS } from './server-commands';

/** The light bulb's actions that reach beyond one finding. Each runs a command, and has no edit of its own. */

function action(state: ServerState, finding: Finding, text: string, command: string, ...args: unknown[]): CodeAction {
  const title = printable(text);
  const diagnostics = [findingDiagnostic(finding, state.buffers)];
  return { title, kind: CodeActionKind.QuickFix, diagnostics, command: { title, command, arguments: args } };
}

function runAction(state: ServerState, finding: Finding, title: string, request: FixRequest): CodeAction {
  return state.isExtension
    ? action(state, finding, `${title}…`, CLIENT_COMMANDS.preview, request)
    : action(state, finding, title, SERVER_COMMANDS.applyFixes, request);
}

/** A fix that today's pin would reject comes with the upgrade of the roots that it waits for. */
export function upgradeActions(state: ServerState, finding: Finding): CodeAction[] {
  const { upgrade } = finding.rule;
  // The fix loop takes a finding's first fix, or for a changed default its first of the preferred kind.
  const isFirst = (fix: OfferedFix): boolean =>
    finding.fixes.find((other) => !other.needsInput && other.restoresDefault === fix.restoresDefault) === fix;
  const waiting = finding.fixes.filter(contradictsPin);
  const offered = waiting.some(isFirst) ? waiting.filter(isFirst) : waiting.slice(0, 1);
  return offered.map((fix) => {
    const scope = { dependency: upgrade.dependency.id, roots: fix.waitsFor.map(({ root }) => fileAddress(root)) };
    const move = `Upgrade to ${upgrade.dependency.noun} ${releaseLabel(upgrade)}`;
    const title = isFirst(fix)
      ? `${move} with this fix: ${fix.title}${fix.safety === 'review' ? ' (needs review)' : ''}`
      : `${move} first`;
    const choices = isFirst(fix) ? choicesFor(finding, fix) : {};
    return runAction(state, finding, title, { scope, target: targetOf(upgrade), choices });
  });
}

/** One answer for every finding of a changed default in the finding's roots. */
export function answerActions(state: ServerState, finding: Finding): CodeAction[] {
  if (!state.isExtension || !isChangedDefault(finding)) return [];
  const scope = {
    dependency: finding.rule.upgrade.dependency.id,
    roots: finding.roots.map(({ root }) => fileAddress(root)),
  };
  return (['old', 'new'] satisfies Preference[]).map((prefer) =>
    runAction(state, finding, `${ANSWERS[prefer]} in the whole root`, answerRequest(scope, [finding], prefer)),
  );
}

export function setVersionActions(state: ServerState, findings: readonly Finding[]): CodeAction[] {
  const finding = state.isExtension && findings.find(waitsForVersion);
  if (!finding) return [];
  const { id, title } = finding.rule.upgrade.dependency;
  const uri = state.buffers.address(finding.path);
  return [action(state, finding, `Set Version of ${title}…`, CLIENT_COMMANDS.setVersion, id, uri)];
}
