import { validityOf, type Validity } from '../../../engine/catalog/fields';
import type { Safety } from '../../../engine/model/fix';
import { groupBy } from '../../../engine/model/group-by';
import type { TextEdit } from '../../../engine/text/edits';
import type { Span } from '../../../engine/text/spans';
import { buildFix, SHARED, type PendingFix } from '../edits/fix';
import { replaceValue } from '../edits/insert';
import { withParts } from '../semantics/kustomize/parts';
import type { LocalHit } from '../semantics/links/search';
import { parsePath } from '../semantics/objects/field-path';
import { identityOf, type KubernetesObject } from '../semantics/objects/objects';
import { pathStarts, selects, type FieldSelector, type Selector } from '../semantics/objects/selector';
import { fieldsAt, selectedObjects, type Field, type FileContext, type Site } from '../semantics/objects/sites';
import { ENCRYPTED, type Document } from '../syntax/document';
import { occurrences, type Node } from '../syntax/nodes';
import { quoteAt, writeScalar, type ScalarValue } from '../syntax/scalars';

/** What a kind says about one place that is wrong. */
interface HitDetails extends Pick<LocalHit, 'message' | 'noFix' | 'fixedLater'> {
  readonly fixes?: readonly PendingFix[];
}

type PlacedDetails = HitDetails & { readonly span: Span; readonly edited: Node };
type Sites = readonly [Site, ...Site[]];

/** A fix whose safety and validity the rule's entry states. */
export function ruleFix(spec: Validity & { safety: Safety }, title: string, change: PendingFix['change']): PendingFix {
  return { title, safety: spec.safety, ...validityOf(spec), change };
}

/** A fix that replaces a field's value, in the same quotes. */
export function valueFix({ document: { stream }, node }: Field, value: ScalarValue): PendingFix {
  const text = writeScalar(value, stream.json ? '"' : quoteAt(stream.text, node.start));
  const change: PendingFix['change'] = () => ({ edits: [replaceValue(node, text)] });
  return { title: `Change to \`${String(value)}\``, safety: 'review', needsInput: false, change };
}

/** Asks `judge` about each value at a rule's paths, once however many aliases lead there. */
export function fieldHits(
  context: FileContext,
  spec: FieldSelector,
  judge: (field: Field) => HitDetails | undefined,
): LocalHit[] {
  const hitsAmong = (objects: readonly KubernetesObject[]): LocalHit[] =>
    [...groupBy(fieldsAt(objects, spec), ({ node }) => node)].flatMap(([node, fields]) => {
      const details = judge(fields[0]);
      const { value, key } = fields[0].entry;
      const span = node === value ? key : node;
      return details ? hitsAt(context, spec, fields, { ...details, span, edited: node.parent ?? node }) : [];
    });

  // Only the repository's kustomizations tell whether a file is a patch. A plain manifest without a hit reads none.
  const signs = ['patch', 'fieldPath', ...[spec.path].flat().map(parsePath).flatMap(pathStarts)];
  const mayHaveParts = context.rule.triggers.length === 0 || signs.some((sign) => context.file.text.includes(sign));
  const objects = selectedObjects(context, spec);
  const hits = mayHaveParts ? undefined : hitsAmong(objects);
  if (hits?.length === 0) return [];
  const patched = withParts(context, spec, objects);
  return hits && patched === objects ? hits : hitsAmong(patched);
}

/** The hits for a value that a rule reaches through each of `sites`. A fix would change the collection `edited`. */
export function hitsAt(context: FileContext, spec: Selector, sites: Sites, details: PlacedDetails): LocalHit[] {
  const { span, edited, ...rest } = details;
  if (occurrences(edited) <= sites.length) {
    const anchors = [...new Set(sites.map(({ object }) => object.root.start))];
    return [{ ...toHit(context, spec, sites[0].object, span, rest), anchors }];
  }
  // Aliases also put the text somewhere that the rule is not about. That may be its anchor, so the alias is reported.
  const aliases = new Map(sites.map((site) => [site.via ?? span, site.object]));
  return [...aliases].map(([at, object]) => toHit(context, spec, object, at, { message: rest.message, noFix: SHARED }));
}

export function toHit(
  { file, rule }: FileContext,
  spec: Selector,
  object: KubernetesObject,
  at: Span,
  { fixes: pending = [], ...details }: HitDetails,
): LocalHit {
  const { document, root, quiet, apiVersions } = object;
  const isCertain =
    spec.versions.includes('*') ||
    apiVersions.every((apiVersion) => selects(spec, apiVersion) === 'yes') ||
    apiVersions.some(({ entry }) => entry?.key === at);
  const message = isCertain ? details.message : `${details.message ?? rule.message} ${versionCaveat(spec)}`;
  const span = { start: at.start, end: at.end };
  const hit = { ...details, span, subject: identityOf(object), message, anchors: [root.start], quiet };
  const { fixes, noFix } = buildFixes(file.path, document, pending);
  const risk = isCertain ? undefined : 'its API version may be one that needs no change';
  return { ...hit, fixes: fixes?.map((fix) => ({ ...fix, risk: fix.risk ?? risk })), noFix: details.noFix ?? noFix };
}

/** Those of some fixes that can be made in a document, and why another cannot. */
export function buildFixes(
  path: string,
  document: Document,
  pending: readonly PendingFix[],
): Pick<LocalHit, 'fixes' | 'noFix'> {
  if (pending.length > 0 && document.stream.encrypted) return { noFix: ENCRYPTED };
  if (pending.length > 0 && document.tree.problem) return { noFix: 'Its document has a syntax error.' };

  let noFix: string | undefined;
  const fixes = pending.flatMap((one) => {
    const { fix, noFix: reason } = buildFix(path, document.stream, one);
    if (fix && (!document.isYtt || fix.edits.every((edit) => swapsWord(document, edit)))) return [fix];
    noFix ??= reason ?? 'A ytt annotation could end up on another key.';
    return [];
  });
  return { fixes, noFix };
}

function swapsWord(document: Document, edit: TextEdit): boolean {
  return [document.source(edit), edit.text].every((text) => /^[^\s:]+$/.test(text));
}

function versionCaveat({ versions }: Selector): string {
  const names = versions.map((version) => `\`${version}\``);
  return `Its API version is not certain here, and this holds only for ${names.join(' or ')}.`;
}
