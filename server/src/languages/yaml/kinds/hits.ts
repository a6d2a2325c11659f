import type { Hit, RuleContext } from '../../../engine/check/kind';
import type { Fix } from '../../../engine/model/fix';
import { groupBy } from '../../../engine/model/group-by';
import type { FileEdit, TextEdit } from '../../../engine/text/edits';
import { snippet } from '../../../engine/text/escape';
import type { Span } from '../../../engine/text/spans';
import { CannotEdit } from '../edits/layout';
import type { Change } from '../edits/remove';
import { withParts } from '../kustomize/parts';
import { parsePath } from '../objects/field-path';
import { identityOf, type KubernetesObject } from '../objects/objects';
import { pathStarts, selects, type Selector } from '../objects/selector';
import { isShared, selectedObjects, sitesAt, type Site } from '../objects/sites';
import { ENCRYPTED, type Document } from '../syntax/document';
import type { Entry, Node } from '../syntax/nodes';

/** A fix whose edits may yet turn out to be impossible. */
export interface Draft extends Omit<Fix, 'edits' | 'claims'> {
  /** Throws `CannotEdit`. */
  readonly change: () => Change;
  /** Words of the new text that the user must replace. */
  readonly blanks?: readonly string[];
}

/** What a kind makes of one place that it objects to. */
export interface Verdict {
  readonly message?: string;
  readonly drafts?: readonly Draft[];
  readonly noFix?: string;
  readonly fixedLater?: boolean;
}

/** A hit with what it takes to join its fix to those of other files. */
export interface AnchoredHit extends Hit {
  /** Where the objects start that it is about. */
  readonly anchors: readonly number[];
  /** It is not reported, and matters only to the fixes that are joined with it. */
  readonly quiet?: boolean;
  /** Why its first fix needs review although the rule's usually does not. */
  readonly doubt?: string;
}

export type FieldCheck<Spec> = (context: RuleContext, spec: Spec) => AnchoredHit[];

export interface Field extends Site {
  readonly entry: Entry;
  readonly document: Document;
}

/** Asks `judge` about each value at a rule's paths, once however many aliases lead there. */
export function fieldHits(
  context: RuleContext,
  spec: Selector & { readonly path: string | readonly string[] },
  judge: (field: Field) => Verdict | undefined,
): AnchoredHit[] {
  const paths = [spec.path].flat().map(parsePath);
  const fieldsOf = (objects: readonly KubernetesObject[]): Field[] =>
    objects
      .flatMap((object) => paths.flatMap((steps) => sitesAt(object, steps)))
      .flatMap(({ entry, ...site }) => (entry ? [{ ...site, entry, document: site.object.document }] : []));
  const objects = selectedObjects(context, spec);
  // To know a file's parts, every kustomization must be read. A plain manifest that is in order is spared that.
  const signs = ['patch', 'fieldPath', ...paths.flatMap(pathStarts)];
  const mayHaveParts = context.rule.triggers.length === 0 || signs.some((sign) => context.file.text.includes(sign));
  if (!mayHaveParts && !fieldsOf(objects).some(judge)) return [];

  const fields = fieldsOf(withParts(context, spec, objects, (object) => fieldsOf([object]).length > 0));
  return [...groupBy(fields, ({ node }) => node).values()].flatMap((group) => {
    const [first] = group;
    const verdict = judge(first);
    if (!verdict) return [];
    const span = first.node === first.entry.value ? first.entry.key : first.node;
    return hitsAt(context, spec, { span, sites: group, edited: first.node.parent ?? first.node }, verdict);
  });
}

interface Place {
  readonly span: Span;
  /** The ways to it that the rule objects to. */
  readonly sites: readonly Site[];
  /** The collection that a fix would change. */
  readonly edited: Node;
}

export function hitsAt(
  context: RuleContext,
  spec: Selector,
  { span, sites, edited }: Place,
  verdict: Verdict,
): AnchoredHit[] {
  const anchors = [...new Set(sites.map(({ object }) => object.root.start))];
  if (!isShared(edited, sites)) {
    return sites.slice(0, 1).map(({ object }) => ({ ...toHit(context, spec, object, span, verdict), anchors }));
  }
  // The anchor may belong to an object that is in order, so the blame goes to the alias.
  const noFix = 'It is shared through an anchor, so an edit would change its other users too.';
  const blamed = new Map(sites.map((site) => [site.via ?? span, site.object]));
  return [...blamed].map(([at, object]) => toHit(context, spec, object, at, { message: verdict.message, noFix }));
}

export function toHit(
  context: RuleContext,
  spec: Selector,
  object: KubernetesObject,
  at: Span,
  verdict: Verdict,
): AnchoredHit {
  const certain = object.apiVersions.every((apiVersion) => selects(spec, apiVersion) === 'yes');
  const hedged = !certain && !object.apiVersions.some(({ entry }) => entry?.key === at) && !spec.versions.includes('*');
  const message = hedged ? `${verdict.message ?? context.rule.message} ${caveat(spec)}` : verdict.message;
  const { document, root, quiet } = object;
  const hit = {
    span: { start: at.start, end: at.end },
    subject: identityOf(object),
    message,
    anchors: [root.start],
    quiet,
    fixedLater: verdict.fixedLater,
  };
  const { drafts = [] } = verdict;
  if (drafts.length > 0 && document.stream.encrypted) return { ...hit, noFix: ENCRYPTED };
  if (drafts.length > 0 && document.tree.problem) return { ...hit, noFix: 'Its document has a syntax error.' };

  let { noFix } = verdict;
  let firstDoubt: string | undefined;
  const fixes = drafts.flatMap((draft, index): Fix[] => {
    try {
      const change = draft.change();
      if (document.isYtt && !change.edits.every((edit) => swapsWord(document, edit))) {
        throw new CannotEdit('A ytt annotation could end up on another key.');
      }
      const doubt = change.doubt ?? (hedged ? 'though its API version may be one that needs no change' : undefined);
      if (index === 0) firstDoubt = doubt;
      return [toFix(context.file.path, { ...draft, change: () => ({ ...change, doubt }) })];
    } catch (error) {
      if (!(error instanceof CannotEdit)) throw error;
      noFix ??= error.message;
      return [];
    }
  });
  return fixes.length > 0 ? { ...hit, fixes, doubt: firstDoubt } : { ...hit, noFix };
}

function swapsWord(document: Document, edit: TextEdit): boolean {
  return [document.source(edit), edit.text].every((text) => /^[^\s:]+$/.test(text));
}

function caveat({ versions }: Selector): string {
  const names = versions.map((version) => `\`${version}\``);
  return `Its API version is not settled here, and this holds only for ${names.join(' or ')}.`;
}

/** Throws `CannotEdit`. */
export function toFix(path: string, { change, blanks = [], ...fix }: Draft): Fix {
  const { edits, claims = [], doubt } = change();
  return {
    ...fix,
    ...(doubt !== undefined && { safety: 'review', title: `${fix.title}, ${doubt}` }),
    edits: edits.map((edit) => withTabStops(path, edit, blanks)),
    claims: claims.map(({ start, end }) => ({ path, start, end })),
  };
}

function withTabStops(path: string, { start, end, text }: TextEdit, blanks: readonly string[]): FileEdit {
  if (!blanks.some((blank) => text.includes(blank))) return { path, start, end, text };
  return { path, start, end, text, snippet: snippet(text, blanks) };
}
