import { parseAllDocuments } from 'yaml';
import type { Rule } from '../../../server/src/engine/model/rule';

/**
 * The edits that the packs intend, made on rendered objects. They are worked out from each rule's data and by none of
 * the code that fixes files, so that a fix is never compared with itself.
 */

export type Data = Record<string, unknown>;

interface Spec {
  group: string[];
  object?: string[];
  versions: string[];
  path?: string | string[];
  safety?: string;
  to?: string;
  inline?: string;
  keys?: string[];
  item?: string;
  old?: unknown;
}

export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const specOf = (rule: Rule) => rule.spec as Spec;
const stepsOf = (path: string) => (path.match(/\[\]|(?:\\.|[^.[])+/g) ?? []).map((step) => step.replaceAll('\\', ''));
const stem = (pattern: string) => pattern.replace(/\*$/, '');

/** The pattern by which a rule is about an API version. Without a kind, only a rule about every kind is. */
export function patternFor(rule: Rule, apiVersion: string, kind: unknown): string | undefined {
  const { group, object, versions } = specOf(rule);
  const [version = '', itsGroup = ''] = apiVersion.split('/').reverse();
  if (!group.includes(itsGroup) || object?.includes(String(kind)) === false) return undefined;
  return versions.find((pattern) => (pattern.endsWith('*') ? version.startsWith(stem(pattern)) : version === pattern));
}

function nextApiVersion(rule: Rule, apiVersion: string, kind: unknown): string | undefined {
  const { to } = specOf(rule);
  const pattern = rule.kind === 'api-version-removed' ? patternFor(rule, apiVersion, kind) : undefined;
  if (pattern === undefined || to === undefined) return undefined;
  return apiVersion.replace(
    /[^/]*$/,
    (version) => stem(to) + (to.endsWith('*') ? version.slice(stem(pattern).length) : ''),
  );
}

function put(mapping: Data, [key, ...deeper]: string[], value: unknown): Data {
  mapping[key!] =
    deeper.length === 0 ? value : put(isData(mapping[key!]) ? (mapping[key!] as Data) : {}, deeper, value);
  return mapping;
}

function take(mapping: Data, key: string): unknown {
  const value = mapping[key];
  delete mapping[key];
  return value;
}

function lift(mapping: unknown, key: string | undefined): unknown {
  if (isData(mapping) && key !== undefined && key in mapping) Object.assign(mapping, take(mapping, key));
  return mapping;
}

/** By kind of rule, the edit of the last key of its path. `trail` has the mappings and lists on the way there. */
const EDITS: Record<string, (mapping: Data, key: string, spec: Spec, trail: unknown[]) => unknown> = {
  removed: take,
  renamed: (mapping, key, { to, inline }) => put(mapping, [to!], lift(take(mapping, key), inline)),
  inlined: lift,
  moved(mapping, key, { path, to }, trail) {
    const [from, destination] = [stepsOf(path as string), stepsOf(to!)];
    const shared = from.findIndex((step, index) => step !== destination[index]);
    put(trail[shared] as Data, destination.slice(shared), take(mapping, key));
  },
  wrapped(mapping, _, { inline, to, keys }) {
    const body = { ...(take(mapping, inline!) as Data), ...(mapping[to!] as Data) };
    for (const key of keys!) if (key in mapping) body[key] = take(mapping, key);
    mapping[to!] = body;
  },
  'map-became-list'(mapping, key, { item }) {
    mapping[key] = Object.keys(mapping[key] as Data).map((name) => put({}, item!.split('.'), name));
  },
  'default-changed': (mapping, key, { old }) => put(mapping, [key], old),
};

/** Whether the fix has been made at a key. One that was held leaves the key as it was. */
function wasMade(kind: string, before: Data, after: unknown, key: string): boolean {
  const now = isData(after) ? after : {};
  if (kind === 'map-became-list') return isData(before[key]) && Array.isArray(now[key]);
  return kind === 'default-changed' ? !(key in before) && key in now : key in before && !(key in now);
}

function editFields(rule: Rule, object: Data, after: Data): boolean {
  let made = false;
  const visit = (trail: unknown[], twin: unknown, [step, ...rest]: string[]): void => {
    const value = trail.at(-1);
    if (step === undefined || typeof value !== 'object' || value === null) return;
    const keys = step === '[]' || step === '*' ? Object.keys(value) : [step];
    for (const key of keys) {
      if (rest.length > 0) visit([...trail, (value as Data)[key]], (twin as Data | undefined)?.[key], rest);
      else if (wasMade(rule.kind, value as Data, twin, key)) {
        EDITS[rule.kind]!(value as Data, key, specOf(rule), trail);
        made = true;
      }
    }
  };
  for (const path of [specOf(rule).path ?? []].flat()) visit([object], after, stepsOf(path));
  return made;
}

/** An admission rule gains the new version ahead of the old one. */
function addVersions(admissionRule: Data, after: Data, rules: readonly Rule[], made: Set<string>): void {
  const { apiGroups, apiVersions } = admissionRule;
  if (!Array.isArray(apiGroups) || !Array.isArray(apiVersions) || String(apiVersions) === String(after.apiVersions))
    return;
  admissionRule.apiVersions = apiVersions.flatMap((version: string) => {
    const nextOf = (rule: Rule) => nextApiVersion(rule, `${String(apiGroups[0])}/${version}`, undefined);
    const rule = rules.find(nextOf);
    if (rule) made.add(rule.id);
    return rule ? [nextOf(rule)!.split('/')[1], version] : version;
  });
}

/**
 * Makes those intended edits in `value` that `after` shows the marks of, in it and in the objects that it holds.
 * All that is taken from `after` is whether each was made. Adds the ids of their rules to `made`.
 */
export function makeIntendedEdits(value: unknown, after: unknown, rules: readonly Rule[], made: Set<string>): void {
  if (typeof value !== 'object' || value === null) return;
  if (isData(value) && isData(after) && typeof value.apiVersion === 'string') {
    for (const rule of rules) {
      const apiVersion = value.apiVersion as string;
      if ((specOf(rule).safety ?? 'safe') !== 'safe' || patternFor(rule, apiVersion, value.kind) === undefined)
        continue;
      const next = apiVersion === after.apiVersion ? undefined : nextApiVersion(rule, apiVersion, value.kind);
      if (next !== undefined) value.apiVersion = next;
      if (next !== undefined || (rule.kind in EDITS && editFields(rule, value, after))) made.add(rule.id);
    }
  }
  if (isData(value) && isData(after)) addVersions(value, after, rules, made);
  for (const [key, inner] of Object.entries(value))
    makeIntendedEdits(inner, (after as Data | null)?.[key], rules, made);
}

/** Reads YAML as `kubectl` does. A string that holds manifests, as in a ConfigMap, is read too. */
export function readData(text: string): unknown[] {
  const embedded = (_: unknown, value: unknown) => {
    if (typeof value !== 'string' || !/^[ -]*apiVersion: /m.test(value)) return value;
    // A template's actions are no YAML. With each as a word or a comment, the objects around them are.
    const text = value.replace(/^ *(\{\{.*\}\})$/gm, '# $1').replace(/\{\{(.*?)\}\}/g, '($1)');
    return parseAllDocuments(text).some(({ errors }) => errors.length > 0) ? value : readData(text);
  };
  return parseAllDocuments(text, { version: '1.1', uniqueKeys: false })
    .map((document) => {
      if (document.errors[0]) throw document.errors[0];
      return document.toJS({ reviver: embedded, maxAliasCount: -1 }) as unknown;
    })
    .filter((document) => document !== null);
}
