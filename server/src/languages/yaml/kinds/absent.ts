import { validityOf } from '../../../engine/catalog/fields';
import type { RuleContext } from '../../../engine/check/kind';
import { groupBy } from '../../../engine/model/group-by';
import { insertEntry, nested, styleOf, writeEntry } from '../edits/insert';
import { isOpen } from '../edits/layout';
import type { Change } from '../edits/remove';
import { parsePath } from '../objects/field-path';
import { isPatch, mayBePatchedIn } from '../objects/kustomize';
import type { Selector } from '../objects/selector';
import { selectedObjects, sitesAt } from '../objects/sites';
import type { DefaultChanged, Required } from '../schema';
import type { Document } from '../syntax/document';
import { allMembers, membersNamed, resolved, type Mapping } from '../syntax/nodes';
import { writeScalar, type Value } from '../syntax/scalars';
import { hitsAt, type AnchoredHit, type Draft, type FieldCheck } from './hits';

/** The kinds of rule about a key that is not there. They stay quiet wherever it could come from somewhere else. */

/** `inner` are the keys between the new one and its value. */
type Add = (value: Value, inner?: readonly string[]) => () => Change;

export const required: FieldCheck<Required> = (context, spec) =>
  absences(context, spec, (key, add) => {
    const inner = spec.inner?.split('.');
    const blank = `<${inner?.at(-1) ?? key}>`;
    return [
      { title: `Add \`${key}\``, safety: 'review', needsInput: true, blanks: [blank], change: add(blank, inner) },
    ];
  });

export const defaultChanged: FieldCheck<DefaultChanged> = (context, spec) =>
  absences(context, spec, (key, add) => {
    const { old: from, new: to } = spec;
    const keep: Draft = {
      title: `Keep the old behaviour: set \`${key}\` to \`${String(from)}\``,
      safety: spec.safety,
      ...validityOf(spec),
      restoresDefault: true,
      change: add(from),
    };
    if (to === undefined) return [keep];
    return [
      keep,
      {
        title: `Accept the new default: set \`${key}\` to \`${String(to)}\``,
        safety: 'review',
        ...validityOf(spec),
        change: add(to),
      },
    ];
  });

function absences(
  context: RuleContext,
  spec: Selector & { readonly path: string; readonly when: readonly { readonly path: string }[] },
  draft: (key: string, add: Add) => Draft[],
): AnchoredHit[] {
  const { project, file } = context;
  const steps = parsePath(spec.path);
  const key = steps.pop() ?? '';
  const lacking = selectedObjects(context, spec)
    .filter(({ document, partial }) => !partial && !document.tree.problem && !document.isYtt)
    .flatMap((object) => sitesAt(object, steps))
    .flatMap((site) => {
      const mapping = resolved(site.node);
      if (
        mapping.type !== 'mapping' ||
        !surelyLacks(
          site.object.document,
          mapping,
          key,
          spec.when.map(({ path }) => path),
        )
      )
        return [];
      if (isPatch(project, file.path, site.object) || mayBePatchedIn(project, file.path, site.object, key)) return [];
      return [{ ...site, mapping }];
    });

  return [...groupBy(lacking, ({ mapping }) => mapping).values()].flatMap((sites) => {
    const [first] = sites;
    const { mapping, object, entry, node } = first;
    const add: Add =
      (value, inner = []) =>
      () => {
        const style = styleOf(object.document, mapping);
        const lines = writeEntry(style, key, nested(inner, writeScalar(value, object.document.stream.json ? '"' : '')));
        return { edits: [insertEntry(object.document, mapping, lines)] };
      };
    const span = entry?.value === node ? entry.key : (mapping.entries[0]?.key ?? mapping);
    return hitsAt(context, spec, { span, sites, edited: mapping }, { drafts: draft(key, add) });
  });
}

/** A mapping without the keys that were required all along is a fragment, to be completed elsewhere. */
function surelyLacks(document: Document, mapping: Mapping, key: string, beside: readonly string[]): boolean {
  const has = (name: string): boolean => membersNamed(mapping, name).length > 0;
  if (has(key) || has('$patch') || !beside.every(has)) return false;
  const parts = new Set([mapping, ...allMembers(mapping).map(({ entry }) => entry.mapping)]);
  return ![...parts].some((part) => isOpen(document, part));
}
