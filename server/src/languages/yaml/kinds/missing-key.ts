import * as z from 'zod';
import { groupBy } from '../../../engine/model/group-by';
import type { PendingFix } from '../edits/fix';
import { insertEntry, nestUnder, styleOf, writeEntry } from '../edits/insert';
import { isOpen } from '../edits/layout';
import { isPatch, mayBePatchedIn } from '../semantics/kustomize/patches';
import type { LocalHit } from '../semantics/links/search';
import { parsePath } from '../semantics/objects/field-path';
import { selectedObjects, sitesAt, type FileContext } from '../semantics/objects/sites';
import { allMembers, membersNamed, resolveAlias } from '../syntax/nodes';
import { writeScalar, type ScalarValue } from '../syntax/scalars';
import { hitsAt } from './hits';
import { keyPath, selectorKeys, word } from './pack-keys';

export const missingKeySchema = z.strictObject({
  ...selectorKeys,
  path: keyPath,
  when: z
    .array(z.strictObject({ path: word }))
    .default([])
    .describe('Sibling keys that must be there. A mapping without them is taken for a fragment, and not reported.'),
});

/** Adds the missing key. `inner` are the keys between it and its value. */
type AddKey = (value: ScalarValue, inner?: readonly string[]) => PendingFix['change'];

/** The mappings that lack a rule's key, unless a template, a merge key or a patch could supply it. */
export function missingKeyHits(
  context: FileContext,
  spec: z.output<typeof missingKeySchema>,
  fixesFor: (key: string, add: AddKey) => PendingFix[],
): LocalHit[] {
  const { project, file } = context;
  const steps = parsePath(spec.path);
  const key = steps.pop() ?? '';
  const lacking = selectedObjects(context, spec)
    .filter(({ document, partial }) => !partial && !document.tree.problem && !document.isYtt)
    .flatMap((object) => sitesAt(object, steps))
    .flatMap((site) => {
      const mapping = resolveAlias(site.node);
      if (mapping.type !== 'mapping') return [];
      const has = (name: string): boolean => membersNamed(mapping, name).length > 0;
      if (has(key) || has('$patch') || !spec.when.every(({ path }) => has(path))) return [];
      const merged = new Set([mapping, ...allMembers(mapping).map(({ entry }) => entry.mapping)]);
      if ([...merged].some((one) => isOpen(site.object.document, one))) return [];
      if (isPatch(project, file.path, site.object) || mayBePatchedIn(project, file.path, site.object, key)) return [];
      return [{ ...site, mapping }];
    });

  return [...groupBy(lacking, ({ mapping }) => mapping)].flatMap(([mapping, sites]) => {
    const [{ object, entry, node }] = sites;
    const { document } = object;
    const add: AddKey = (value, inner) => () => {
      const content = nestUnder(inner ?? [], writeScalar(value, document.stream.json ? '"' : ''));
      return { edits: [insertEntry(document, mapping, writeEntry(styleOf(document, mapping), key, content))] };
    };
    const span = entry?.value === node ? entry.key : (mapping.entries[0]?.key ?? mapping);
    return hitsAt(context, spec, sites, { span, edited: mapping, fixes: fixesFor(key, add) });
  });
}
