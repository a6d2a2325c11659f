import { ANY_RELEASE } from '../../engine/catalog/fields';
import type { Hit, RuleContext } from '../../engine/check/kind';
import { withRisks, type Fix, type Safety } from '../../engine/model/fix';
import { atLeast } from '../../engine/model/version';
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

interface FixTerms {
  readonly safety?: Safety;
  readonly validFrom?: string | undefined;
  /** What the fix may change, as a clause. It makes the fix one to review, and ends its title. */
  readonly risk?: string | undefined;
}

/** A fix whose output is right from the rule's own release on, unless the rule names an earlier one. */
export function fixOf({ rule }: RuleContext, title: string, draft: Draft, terms: FixTerms = {}): Fix {
  const { safety = 'safe', validFrom = rule.since, risk } = terms;
  const validity = validFrom === ANY_RELEASE ? {} : { validFrom, onlyWithBump: atLeast(validFrom, rule.since) };
  const fix = { title, safety, edits: draft.edits(), ...validity };
  return withRisks(fix, risk);
}
