import type { Catalog } from '../../../engine/catalog';
import type { Check, Rule, RuleContext } from '../../../engine/rule';
import { CannotEdit } from '../edits/layout';
import type { Change } from '../edits/remove';
import { identityOf, type ApiVersion, type KubernetesObject } from '../objects/objects';
import { matchingPattern, prefixOf, selects, type Selector } from '../objects/selector';
import { selectedObjects } from '../objects/sites';
import type { ApiVersionChange } from '../schema';
import type { Document } from '../syntax/document';
import { occurrences, resolved, type Entry } from '../syntax/nodes';
import { FIELD_KINDS } from './field-kinds';
import { toHit, type Draft } from './hits';

export const apiVersion: Check<ApiVersionChange> = (context, spec) => {
  const seen = new Set<Entry>();
  const blockerOf = blockers(context);
  return selectedObjects(context, spec).flatMap((object) =>
    object.apiVersions.flatMap((written) => {
      const pattern = spec.group.includes(written.group) ? matchingPattern(spec.versions, written) : undefined;
      const { entry } = written;
      if (pattern === undefined || !entry || seen.has(entry)) return [];
      seen.add(entry);

      const change = (version: string) => () => rewrite(spec, object.document, entry, written.version, version);
      const drafts: Draft[] = spec.choices.map((version) => ({
        title: `Change to \`${version}\`, then check each field against it`,
        safety: 'review',
        needsInput: true,
        onlyWithBump: true,
        change: change(version),
      }));
      if (spec.to !== undefined) {
        const version =
          prefixOf(spec.to) + (spec.to.endsWith('*') ? written.version.slice(prefixOf(pattern).length) : '');
        const blocker = blockerOf(object, written, version);
        if (blocker) {
          const noFix = `Deal with ${blocker.id} on this object first: the new API version would hide it, not cure it.`;
          return [toHit(context, spec, object, entry.key, { noFix })];
        }
        const title = `Change to \`${version}${written.templated ? '…' : ''}\``;
        drafts.unshift({ title, safety: spec.safety, onlyWithBump: true, change: change(version) });
      }
      return [toHit(context, spec, object, entry.key, { drafts })];
    }),
  );
};

/** Finds a break that is still to be fixed on an object, and whose rule would stop matching after a change of version. */
function blockers(context: RuleContext): (object: KubernetesObject, from: ApiVersion, to: string) => Rule | undefined {
  const settings = context.project.settings(context.file.path);
  const subjects = new Map<Rule, Set<string>>();
  return (object, from, to) =>
    rulesLeftBehind(settings.catalog, object.kind, from, to).find((rule) => {
      if ((settings.rules.get(rule.id) ?? rule.impact) !== 'breaks') return false;
      if (!subjects.has(rule)) {
        const hits = FIELD_KINDS[rule.kind]?.({ ...context, rule }, rule.spec as never) ?? [];
        subjects.set(rule, new Set(Array.from(hits, ({ subject }) => subject)));
      }
      return subjects.get(rule)?.has(identityOf(object));
    });
}

const leftBehind = new WeakMap<Catalog, Map<string, Rule[]>>();

/** The rules about a kind's fields that hold for one API version and not for another. */
function rulesLeftBehind(catalog: Catalog, kind: string | undefined, from: ApiVersion, to: string): Rule[] {
  const known = leftBehind.get(catalog) ?? new Map<string, Rule[]>();
  const key = `${kind ?? ''} ${from.group} ${from.version} ${String(from.templated)} ${to}`;
  let rules = known.get(key);
  if (!rules) {
    rules = catalog.prefilter('yaml').rules.filter((rule) => {
      const spec = rule.spec as Selector;
      if (!FIELD_KINDS[rule.kind] || rule.until !== undefined || spec.object?.includes(kind ?? '') === false)
        return false;
      return selects(spec, from) !== 'no' && selects(spec, { ...from, version: to }) === 'no';
    });
    leftBehind.set(catalog, known.set(key, rules));
  }
  return rules;
}

function rewrite(spec: ApiVersionChange, document: Document, entry: Entry, from: string, to: string): Change {
  const value = resolved(entry.value);
  // Every user of a shared API version needs the same edit, unless the rule is about some kinds only.
  const alike = !spec.object && (value.aliases ?? []).every(({ holder }) => holder?.name === entry.name);
  if (occurrences(value) > 1 && !alike) throw new CannotEdit('It is shared through an anchor.');
  const source = document.source(value);
  const index = source.indexOf(
    from,
    source
      .split(/\{\{|\$/, 1)
      .join()
      .indexOf('/') + 1,
  );
  if (index === -1) throw new CannotEdit('Its value is written with escapes.');
  return { edits: [{ start: value.start + index, end: value.start + index + from.length, text: to }] };
}
