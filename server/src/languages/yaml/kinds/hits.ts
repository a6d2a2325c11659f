import { groupBy } from '../../../engine/group-by';
import type { Fix, Hit, RuleContext } from '../../../engine/rule';
import type { FileEdit, Span, TextEdit } from '../../../engine/text';
import { CannotEdit } from '../edits/layout';
import type { Change } from '../edits/remove';
import { parsePath } from '../objects/field-path';
import { identityOf, type KubernetesObject } from '../objects/objects';
import { selects, type Selector } from '../objects/selector';
import { isShared, selectedObjects, sitesAt, type Site } from '../objects/sites';
import type { Document } from '../syntax/document';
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
}

export interface Field extends Site {
  readonly entry: Entry;
  readonly document: Document;
}

/** Asks `judge` about each value at a rule's paths, once however many aliases lead there. */
export function fieldHits(
  context: RuleContext,
  spec: Selector & { readonly path: string | readonly string[] },
  judge: (field: Field) => Verdict | undefined,
): Hit[] {
  const objects = selectedObjects(context, spec);
  if (objects.length === 0) return [];
  const paths = [spec.path].flat().map(parsePath);
  const fields = objects
    .flatMap((object) => paths.flatMap((steps) => sitesAt(object, steps)))
    .flatMap(({ entry, ...site }) => (entry ? [{ ...site, entry, document: site.object.document }] : []));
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

export function hitsAt(context: RuleContext, spec: Selector, { span, sites, edited }: Place, verdict: Verdict): Hit[] {
  if (!isShared(edited, sites))
    return sites.slice(0, 1).map(({ object }) => toHit(context, spec, object, span, verdict));
  // The anchor may belong to an object that is in order, so the blame goes to the alias.
  const noFix = 'It is shared through an anchor, so an edit would change its other users too.';
  const blamed = new Map(sites.map((site) => [site.via ?? span, site.object]));
  return [...blamed].map(([at, object]) => toHit(context, spec, object, at, { message: verdict.message, noFix }));
}

export function toHit(context: RuleContext, spec: Selector, object: KubernetesObject, at: Span, verdict: Verdict): Hit {
  const certain = object.apiVersions.every((apiVersion) => selects(spec, apiVersion) === 'yes');
  const hedged = !certain && !object.apiVersions.some(({ entry }) => entry?.key === at) && !spec.versions.includes('*');
  const message = hedged ? `${verdict.message ?? context.rule.message} ${caveat(spec)}` : verdict.message;
  const span = { start: at.start, end: at.end };
  const subject = identityOf(object);
  const { drafts = [] } = verdict;
  if (drafts.length > 0 && object.document.tree.problem)
    return { span, subject, message, noFix: 'Its document has a syntax error.' };

  let { noFix } = verdict;
  const fixes = drafts.flatMap((draft): Fix[] => {
    try {
      const fix = toFix(context.file.path, draft);
      if (object.document.isYtt && !fix.edits.every((edit) => swapsWord(object.document, edit))) {
        throw new CannotEdit('A ytt annotation could end up on another key.');
      }
      return [hedged ? { ...fix, safety: 'review' } : fix];
    } catch (error) {
      if (!(error instanceof CannotEdit)) throw error;
      noFix ??= error.message;
      return [];
    }
  });
  return fixes.length > 0 ? { span, subject, message, fixes } : { span, subject, message, noFix };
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
  const { edits, claims = [], doubtful } = change();
  return {
    ...fix,
    safety: doubtful ? 'review' : fix.safety,
    edits: edits.map((edit) => withTabStops(path, edit, blanks)),
    claims: claims.map(({ start, end }) => ({ path, start, end })),
  };
}

function withTabStops(path: string, { start, end, text }: TextEdit, blanks: readonly string[]): FileEdit {
  if (!blanks.some((blank) => text.includes(blank))) return { path, start, end, text };
  const snippet = blanks.reduce(
    (result, blank, index) => result.replace(blank, () => `\${${index + 1}:${blank}}`),
    text.replace(/[$}\\]/g, '\\$&'),
  );
  return { path, start, end, text, snippet };
}
