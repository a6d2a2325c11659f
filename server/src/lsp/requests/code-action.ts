import { CodeActionKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver';
import { suppressionFix } from '../../engine/check/suppression';
import { unlessSkipped } from '../../engine/model/errors';
import { firstFix, type Applicability, type Finding, type OfferedFix } from '../../engine/model/finding';
import { LineIndex } from '../../engine/text/positions';
import { bumpNeeded } from '../../report/labels';
import { printable } from '../../report/plain-text';
import { findingRollout } from '../../report/rollout-steps';
import { findingDiagnostic } from '../diagnostics';
import { contradictsPin, fixOfRule, fixOnSave, packActions, WITHOUT_INPUT, type ActionKey } from '../fixes/actions';
import { digestOf } from '../fixes/text-edits';
import type { ServerState } from '../server-state';
import { resolveCodeAction, type ActionData } from './code-action-resolve';
import { answerActions, setVersionActions, upgradeActions } from './upgrade-actions';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.breakwater`;
export const ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL, CodeActionKind.RefactorRewrite];
/** A selection of a whole file would otherwise give a menu of thousands. */
const MAX_FINDINGS = 50;

interface Offer extends Omit<CodeAction, 'data'> {
  readonly key: ActionKey;
}

/** "Fix all" takes no fix that needs more than its title says. */
const NO_BOLDER_THAN: Readonly<Record<Applicability, readonly Applicability[]>> = {
  safe: ['safe'],
  'safe-after-bump': ['safe', 'safe-after-bump'],
  review: ['safe', 'review'],
  'review-after-bump': WITHOUT_INPUT,
  input: [],
};

function withCautions({ analysis }: ServerState, title: string, fix: OfferedFix, finding: Finding): string {
  const cautions = [
    fix.applicability.startsWith('review') && 'needs review',
    bumpNeeded(fix, finding.rule),
    findingRollout(finding, analysis.checker.selection.earlier).length > 0 && 'has rollout steps, see the plan',
  ].filter(Boolean);
  return printable(cautions.length === 0 ? title : `${title} (${cautions.join(', ')})`);
}

function fixOffers(state: ServerState, finding: Finding): Offer[] {
  return finding.fixes
    .filter((fix) => !contradictsPin(fix))
    .map((fix) => ({
      title: withCautions(state, fix.title, fix, finding),
      kind: CodeActionKind.QuickFix,
      diagnostics: [findingDiagnostic(finding, state.buffers)],
      isPreferred: fix === finding.fixes[0] && fix.applicability === 'safe',
      key: { type: 'fix', rule: finding.rule.id, offset: finding.span.start, title: fix.title },
    }));
}

function ruleOffers(state: ServerState, finding: Finding, all: readonly Finding[]): Offer[] {
  const fix = firstFix(finding, ...WITHOUT_INPUT);
  if (!fix) return [];
  const key = { type: 'rule', rule: finding.rule.id, allowed: NO_BOLDER_THAN[fix.applicability] } as const;
  const amount = all.filter((other) => fixOfRule(other, key)).length;
  const title = withCautions(state, `Fix all ${amount} findings of this rule in this file`, fix, finding);
  return amount < 2 ? [] : [{ title, kind: CodeActionKind.QuickFix, key }];
}

function ignoreOffers(state: ServerState, finding: Finding): Offer[] {
  return (['line', 'file'] as const).flatMap((reach) => {
    const fix = unlessSkipped(() => suppressionFix(state.analysis.project, finding, reach));
    const key = { type: 'ignore', rule: finding.rule.id, offset: finding.span.start, reach } as const;
    const diagnostics = [findingDiagnostic(finding, state.buffers)];
    return fix ? [{ title: fix.title, kind: CodeActionKind.QuickFix, diagnostics, key }] : [];
  });
}

function packOffers(state: ServerState, path: string, offset: number): Offer[] {
  const fixes = unlessSkipped(() => packActions(state.analysis.project, path, offset)) ?? [];
  return fixes.map(({ title }) => ({
    title: printable(title),
    kind: CodeActionKind.RefactorRewrite,
    key: { type: 'pack', offset, title },
  }));
}

export async function codeAction(state: ServerState, params: CodeActionParams): Promise<CodeAction[]> {
  const { textDocument, range, context } = params;
  const { buffers, analysis } = state;
  const path = state.pathOf(textDocument.uri);
  const report = path === undefined ? undefined : state.reportOf(path);
  const text = report && unlessSkipped(() => analysis.project.text(report.path));
  if (path === undefined || !report || text === undefined) return [];

  const index = new LineIndex(text);
  const start = index.offset(buffers.fromPosition(path, range.start));
  const end = index.offset(buffers.fromPosition(path, range.end));
  const wants = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? true;
  const touched = report.findings.filter(({ span }) => span.start <= end && start <= span.end);
  // An underline is a small target, so anywhere on its line will do.
  const onLine = report.findings.filter((finding) => finding.range.start.line === range.start.line + 1);
  const near = touched.length > 0 ? touched : onLine;
  const findings = wants(CodeActionKind.QuickFix) ? near.slice(0, MAX_FINDINGS) : [];
  const oneOfEachRule = [...new Map(findings.map((finding) => [finding.rule.id, finding])).values()];
  const saveTitle = 'Apply the fixes that are safe before and after the upgrade';
  const saveOffer: Offer = { title: saveTitle, kind: FIX_ALL, key: { type: 'save' } };

  const [digest, { uri }] = [digestOf(text), textDocument];
  const toAction = ({ key, ...action }: Offer): CodeAction => ({
    ...action,
    data: { uri, digest, key } satisfies ActionData,
  });
  const actions = [
    ...findings.flatMap((finding) => fixOffers(state, finding)).map(toAction),
    ...oneOfEachRule.flatMap((finding) => [
      ...upgradeActions(state, finding),
      ...ruleOffers(state, finding, report.findings).map(toAction),
      ...answerActions(state, finding),
    ]),
    ...setVersionActions(state, findings),
    ...findings.flatMap((finding) => ignoreOffers(state, finding)).map(toAction),
    ...(wants(CodeActionKind.RefactorRewrite) ? packOffers(state, path, start) : []).map(toAction),
    ...(wants(FIX_ALL) && report.findings.some(fixOnSave) ? [toAction(saveOffer)] : []),
  ];
  if (actions.length === 0) return actions;
  if (state.client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit')) return actions;

  const workspace = analysis.readAfresh();
  const resolved: CodeAction[] = [];
  for (const action of actions) resolved.push(await resolveCodeAction(state, action, workspace));
  return resolved.filter(({ edit, command }) => edit ?? command);
}
