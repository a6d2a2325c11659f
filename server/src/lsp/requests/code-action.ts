import { CodeActionKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver';
import { suppressionFix } from '../../engine/check/suppression';
import { unlessSkipped } from '../../engine/model/errors';
import type { Finding, OfferedFix } from '../../engine/model/finding';
import { LineIndex } from '../../engine/text/positions';
import { bumpNeeded } from '../../report/labels';
import { printable } from '../../report/plain-text';
import { findingDiagnostic } from '../diagnostics';
import { fixOfRule, fixOnSave, packActions, type Recipe } from '../fixes/actions';
import { digestOf } from '../fixes/text-edits';
import type { Session } from '../session';
import { resolveCodeAction, type ActionData } from './code-action-resolve';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.breakwater`;
export const ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL, CodeActionKind.RefactorRewrite];
/** A selection of a whole file would otherwise give a menu of thousands. */
const MAX_FINDINGS = 50;

interface Offer extends Omit<CodeAction, 'data'> {
  readonly recipe: Recipe;
}

function titled(title: string, fix: OfferedFix, { rule }: Finding): string {
  const cautions = [fix.safety === 'review' && !fix.needsInput ? 'review' : undefined, bumpNeeded(fix, rule)];
  const words = cautions.filter((caution) => caution !== undefined).join(', ');
  return printable(words === '' ? title : `${title} (${words})`);
}

function fixOffers(session: Session, finding: Finding): Offer[] {
  return finding.fixes.map((fix, index) => ({
    title: titled(fix.title, fix, finding),
    kind: CodeActionKind.QuickFix,
    diagnostics: [findingDiagnostic(finding, session.buffers)],
    isPreferred: index === 0 && fix.safety === 'safe' && !fix.needsBump,
    recipe: { type: 'fix', rule: finding.rule.id, offset: finding.span.start, title: fix.title },
  }));
}

function ruleOffers(finding: Finding, all: readonly Finding[]): Offer[] {
  const fix = finding.fixes.find(({ needsInput }) => !needsInput);
  if (!fix) return [];
  const recipe = { type: 'rule', rule: finding.rule.id, review: fix.safety === 'review', bump: fix.needsBump } as const;
  const amount = all.filter((other) => fixOfRule(other, recipe)).length;
  const title = titled(`Fix all ${amount} of ${finding.rule.id} in this file`, fix, finding);
  return amount < 2 ? [] : [{ title, kind: CodeActionKind.QuickFix, recipe }];
}

function ignoreOffers(session: Session, finding: Finding): Offer[] {
  return (['line', 'file'] as const).flatMap((reach) => {
    const fix = unlessSkipped(() => suppressionFix(session.analysis.project, finding, reach));
    const recipe = { type: 'ignore', rule: finding.rule.id, offset: finding.span.start, reach } as const;
    const diagnostics = [findingDiagnostic(finding, session.buffers)];
    return fix ? [{ title: fix.title, kind: CodeActionKind.QuickFix, diagnostics, recipe }] : [];
  });
}

function packOffers(session: Session, path: string, offset: number): Offer[] {
  const fixes = unlessSkipped(() => packActions(session.analysis.project, path, offset)) ?? [];
  return fixes.map(({ title }) => ({
    title: printable(title),
    kind: CodeActionKind.RefactorRewrite,
    recipe: { type: 'pack', offset, title },
  }));
}

export async function codeAction(
  session: Session,
  { textDocument, range, context }: CodeActionParams,
): Promise<CodeAction[]> {
  const { uri } = textDocument;
  const path = session.documents.pathOf(uri);
  const { buffers } = session;
  const report = path === undefined ? undefined : await session.reportOf(path);
  if (path === undefined || !report) return [];
  const text = unlessSkipped(() => session.analysis.project.text(path));
  if (text === undefined || buffers.get(path) !== session.buffers.get(path)) return [];

  const index = new LineIndex(text);
  const start = index.offset(buffers.fromPosition(path, range.start));
  const end = index.offset(buffers.fromPosition(path, range.end));
  const wants = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? true;
  const touched = report.findings.filter(({ span }) => span.start <= end && start <= span.end);
  // A key is a small target, so anywhere on its line will do.
  const near =
    touched.length > 0
      ? touched
      : report.findings.filter((finding) => finding.range.start.line === range.start.line + 1);
  const findings = wants(CodeActionKind.QuickFix) ? near.slice(0, MAX_FINDINGS) : [];
  const oneOfEachRule = [...new Map(findings.map((finding) => [finding.rule.id, finding])).values()];
  const saveOffer: Offer = {
    title: 'Apply the fixes that are safe before and after the upgrade',
    kind: FIX_ALL,
    recipe: { type: 'save' },
  };

  const offers = [
    ...findings.flatMap((finding) => fixOffers(session, finding)),
    ...oneOfEachRule.flatMap((finding) => ruleOffers(finding, report.findings)),
    ...findings.flatMap((finding) => ignoreOffers(session, finding)),
    ...(wants(CodeActionKind.RefactorRewrite) ? packOffers(session, path, start) : []),
    ...(wants(FIX_ALL) && report.findings.some(fixOnSave) ? [saveOffer] : []),
  ];
  if (offers.length === 0) return [];
  const digest = digestOf(text);
  const actions = offers.map(({ recipe, ...action }) => ({
    ...action,
    data: { uri, digest, recipe } satisfies ActionData,
  }));
  if (session.client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit')) return actions;

  const moment = session.analysis.moment();
  const resolved: CodeAction[] = [];
  for (const action of actions) resolved.push(await resolveCodeAction(session, action, moment));
  return resolved.filter(({ edit, command }) => edit ?? command);
}
