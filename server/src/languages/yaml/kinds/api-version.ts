import type { Check } from '../../../engine/rule';
import { CannotEdit } from '../edits/layout';
import type { Change } from '../edits/remove';
import type { ApiVersion, KubernetesObject } from '../objects/objects';
import { matchingPattern, prefixOf } from '../objects/selector';
import { selectedObjects } from '../objects/sites';
import type { ApiVersionChange } from '../schema';
import { occurrences, resolved, type Entry } from '../syntax/nodes';
import { toHit, type Draft } from './hits';

export const apiVersion: Check<ApiVersionChange> = (context, spec) => {
  const seen = new Set<Entry>();
  return selectedObjects(context, spec).flatMap((object) =>
    object.apiVersions.flatMap((written) => {
      const pattern = spec.group.includes(written.group) ? matchingPattern(spec.versions, written) : undefined;
      if (pattern === undefined || seen.has(written.entry)) return [];
      seen.add(written.entry);

      const change = (version: string) => () => rewrite(spec, object, written, version);
      const drafts: Draft[] = spec.choices.map((version) => ({
        title: `Change to \`${version}\`, then check each field against it`,
        safety: 'review',
        needsInput: true,
        change: change(version),
      }));
      if (spec.to !== undefined) {
        const version =
          prefixOf(spec.to) + (spec.to.endsWith('*') ? written.version.slice(prefixOf(pattern).length) : '');
        const title = `Change to \`${version}${written.templated ? '…' : ''}\``;
        drafts.unshift({ title, safety: spec.safety, onlyWithBump: true, change: change(version) });
      }
      return [toHit(context, spec, object, written.entry.key, { drafts })];
    }),
  );
};

function rewrite(spec: ApiVersionChange, { document }: KubernetesObject, written: ApiVersion, version: string): Change {
  const value = resolved(written.entry.value);
  // Every user of a shared API version needs the same edit, unless the rule is about some kinds only.
  const alike = !spec.object && (value.aliases ?? []).every(({ holder }) => holder?.name === written.entry.name);
  if (occurrences(value) > 1 && !alike) throw new CannotEdit('It is shared through an anchor.');
  const source = document.source(value);
  const index = source.indexOf(
    written.version,
    source
      .split(/\{\{|\$/, 1)
      .join()
      .indexOf('/') + 1,
  );
  if (index === -1) throw new CannotEdit('Its value is written with escapes.');
  return { edits: [{ start: value.start + index, end: value.start + index + written.version.length, text: version }] };
}
