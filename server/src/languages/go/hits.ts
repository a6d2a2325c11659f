import type { Fix, Hit, RuleContext, Safety } from '../../engine/rule';
import { atLeast } from '../../engine/version';
import type { Draft } from './draft';
import { goFile, subjectOf, type GoFile } from './file';
import type { Node } from './node';
import { lastName } from './scope';

export function fileOf({ project, file }: RuleContext): GoFile {
  return goFile(project, file.path);
}

/** What a check offers: a fix, or the reason why there is none. */
export type Remedy = Fix | string | undefined;

/** Underlines a name, without its package. Nothing is fixed in a declaration that does not parse. */
export function hitAt(name: Node, remedy?: Remedy, message?: string): Hit {
  const hit = { span: lastName(name).span, subject: subjectOf(name), message };
  if (typeof remedy !== 'object') return { ...hit, noFix: remedy };
  return isBroken(name) ? { ...hit, noFix: 'The declaration has a syntax error.' } : { ...hit, fixes: [remedy] };
}

export function isBroken(node: Node): boolean {
  return node.file.declarationAt(node.start)?.fault !== undefined;
}

/** A fix whose output is right from the rule's own release on, unless the rule names an earlier one. */
export function fixOf(
  { rule }: RuleContext,
  title: string,
  draft: Draft,
  { safety = 'safe', validFrom }: { readonly safety?: Safety; readonly validFrom?: string | undefined } = {},
): Fix {
  const from = validFrom ?? rule.since;
  return { title, safety, edits: draft.edits(), validFrom: from, onlyWithBump: atLeast(from, rule.since) };
}
