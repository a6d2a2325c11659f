import type { Catalog } from '../../../engine/catalog/catalog';
import type { RuleContext } from '../../../engine/check/kind';
import type { Rule } from '../../../engine/model/rule';
import { CannotEdit } from '../edits/layout';
import type { Change } from '../edits/remove';
import { copesWithout, guardsOf, isFallback } from '../helm/guards';
import { patchedAt } from '../links/fields';
import { describePlace } from '../links/links';
import { identityOf, type ApiVersion, type KubernetesObject } from '../objects/objects';
import { selects, type Selector } from '../objects/selector';
import { holdsTriggers, selectedObjects } from '../objects/sites';
import type { ApiVersionChange } from '../schema';
import { streamOf, type Document } from '../syntax/document';
import { occurrences, resolved, type Entry } from '../syntax/nodes';
import { FIELD_CHECKS } from './field-checks';
import { toFix, toHit, type AnchoredHit, type Draft } from './hits';
import { successionOf, successorsOf, withdraws } from './succession';

/** The places in a file that name a withdrawn API version, each with the fixes for that place alone. */
export function versionHits(context: RuleContext, spec: ApiVersionChange): AnchoredHit[] {
  return [...objectHits(context, spec), ...guardHits(context, spec)];
}

function objectHits(context: RuleContext, spec: ApiVersionChange): AnchoredHit[] {
  const { catalog } = context.project.settings(context.file.path);
  const seen = new Set<Entry>();
  const blockerOf = blockers(context);
  return selectedObjects(context, spec).flatMap((object) =>
    object.apiVersions.flatMap((written) => {
      const { entry } = written;
      const { stream } = object.document;
      if (!entry || seen.has(entry) || !withdraws(spec, written, object.kind)) return [];
      seen.add(entry);
      if (stream.actions.length > 0 && isFallback(stream, entry.start, successionOf(catalog, spec, written))) return [];

      const [successor = ''] = successorsOf(spec, written);
      const noFix = spec.to === undefined ? undefined : blockerOf(object, written, successor);
      const change = (version: string): Change => rewrite(spec, object.document, entry, written.version, version);
      const verdict = noFix === undefined ? { drafts: draftsFor(spec, written, change) } : { noFix };
      return [{ ...toHit(context, spec, object, entry.key, verdict), anchors: [resolved(entry.value).start] }];
    }),
  );
}

function guardHits({ project, file, rule }: RuleContext, spec: ApiVersionChange): AnchoredHit[] {
  const stream = project.get(streamOf, file.path);
  return guardsOf(stream).flatMap((guard): AnchoredHit[] => {
    if (!guard.asks) return [];
    const { group, version, kind } = guard.asks;
    const asked = { group, version, templated: false };
    if (!withdraws(spec, asked, kind ?? spec.object?.[0])) return [];
    if (copesWithout(stream, guard, successionOf(project.settings(file.path).catalog, spec, asked))) return [];
    const span = { start: guard.start, end: guard.end };
    const drafts = draftsFor(spec, asked, (text) => ({ edits: [{ ...span, text }] }));
    return [
      {
        span,
        subject: `Capabilities/${[kind, group].filter(Boolean).join('.')}`,
        message: `${rule.message} This guard asks for \`${group}/${version}\`, so its answer changes.`,
        fixes: drafts.map((draft) => toFix(file.path, draft)),
        anchors: [guard.start],
        // The version may still be served for the group's other kinds.
        quiet: (spec.object !== undefined && kind === undefined) || !holdsTriggers(rule, file.text),
      },
    ];
  });
}

function draftsFor(spec: ApiVersionChange, from: ApiVersion, change: (version: string) => Change): Draft[] {
  return successorsOf(spec, from).map((version, index): Draft => {
    const common = { onlyWithBump: true, change: () => change(version) };
    if (index > 0 || spec.to === undefined) {
      const title = `Change to \`${version}\`, then check each field against it`;
      return { ...common, title, safety: 'review', needsInput: true };
    }
    const risk = spec.safety === 'review' ? ', whose fields and defaults may differ' : '';
    return { ...common, title: `Change to \`${version}${from.templated ? '…' : ''}\`${risk}`, safety: spec.safety };
  });
}

/** Says which break is still to be fixed on an object, if its rule would stop matching after a change of version. */
function blockers(
  context: RuleContext,
): (object: KubernetesObject, from: ApiVersion, to: string) => string | undefined {
  const { project } = context;
  const settings = project.settings(context.file.path);
  const subjects = new Map<Rule, Set<string>>();
  return (object, from, to) => {
    for (const rule of rulesLeftBehind(settings.catalog, object.kind, from, to)) {
      if ((settings.rules.get(rule.id) ?? rule.impact) !== 'breaks') continue;
      if (!subjects.has(rule)) {
        const hits = FIELD_CHECKS[rule.kind]?.({ ...context, rule }, rule.spec as never) ?? [];
        subjects.set(rule, new Set(hits.flatMap(({ subject, quiet }) => (quiet ? [] : [subject]))));
      }
      const own = subjects.get(rule)?.has(identityOf(object));
      const patch = own ? undefined : patchedAt({ ...context, rule }, object.root.start);
      if (!own && !patch) continue;
      const where = patch ? `at ${describePlace(project, patch)}` : 'on this object';
      return `Deal with ${rule.id} ${where} first: the new API version would hide it, not cure it.`;
    }
    return undefined;
  };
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
      if (!FIELD_CHECKS[rule.kind] || rule.until !== undefined || spec.object?.includes(kind ?? '') === false)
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
