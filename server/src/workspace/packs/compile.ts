import type { Pack } from '../../engine/catalog';
import { InputError } from '../../engine/errors';
import { childOf, nameOf } from '../../engine/paths';
import type { Dependency, Rule } from '../../engine/rule';
import { didYouMean } from '../../engine/suggest';
import { atLeast } from '../../engine/version';
import { KIND_SCHEMAS, LANGUAGE_OF_ECOSYSTEM } from '../../languages/schemas';
import { YamlInput, type DataPath } from '../yaml-input';
import { codeRuleFields, commonRuleFields, packFile, ruleFile } from './format';

export interface PackFiles {
  text(path: string): string | undefined;
  list(directory: string): readonly string[];
}

/** Users' packs are data only. */
export type Origin = 'built-in' | 'user';

type Fields = Readonly<Record<string, unknown>>;

/** A rule's fields, with the places in its file that they came from, nearest first. */
interface Draft {
  readonly input: YamlInput;
  readonly fields: Fields;
  readonly places: readonly DataPath[];
}

interface Header {
  readonly id: string;
  readonly version: string;
  readonly dependency: Dependency;
  readonly defaultLanguage: string;
  readonly origin: Origin;
}

/** Reads and validates one pack folder. Throws `InputError` with the file and line of the first fault. */
export function compilePack(files: PackFiles, folder: string, origin: Origin): Pack {
  const path = childOf(folder, 'pack.yaml');
  const text = files.text(path);
  if (text === undefined) throw new InputError(path, undefined, 'There is no such file, and every pack needs one.');
  const input = new YamlInput(path, text);
  const { format, rules: entries, ...pack } = input.validate(packFile, input.data);
  for (const field of ['runbook', 'actions'] as const) {
    if (origin === 'user' && pack[field]) throw input.error([field], `"${field}" names code, and packs are data only.`);
  }
  const target = pack.target ?? pack.version;
  if (!atLeast(target, pack.version)) throw input.error(['target'], '"target" is lower than "version".');

  const drafts = expandRows(input, entries);
  for (const other of files.list(folder)) {
    if (other === path || !/^[^.].*\.ya?ml$/.test(nameOf(other))) continue;
    const more = new YamlInput(other, files.text(other) ?? '');
    drafts.push(...expandRows(more, more.validate(ruleFile, more.data).rules));
  }

  const dependency = { ...pack.dependency, noun: pack.dependency.noun ?? pack.dependency.title };
  const header = { ...pack, dependency, origin, defaultLanguage: LANGUAGE_OF_ECOSYSTEM[dependency.ecosystem] };
  const rules = new Map<string, Omit<Rule, 'upgrade'>>();
  for (const draft of drafts) {
    const rule = compileRule(draft, header);
    if (rules.has(rule.name)) throw fault(draft, 'name', `The pack already has a rule named ${rule.name}.`);
    rules.set(rule.name, rule);
  }

  const guide = pack.guide ?? { title: `${dependency.title} ${pack.version}` };
  if (origin === 'user' && guide.file) guide.file = childOf(folder, guide.file);
  return { ...pack, dependency, target, guide, rules: [...rules.values()] };
}

/** Each row is laid over its entry's shared fields, and the row's `with` fills in every `{{placeholder}}`. */
function expandRows(input: YamlInput, entries: readonly (Fields & { rows?: Fields[] })[]): Draft[] {
  return entries.flatMap(({ rows, ...shared }, index): Draft[] => {
    const entry = ['rules', index];
    if (!rows) return [{ input, fields: shared, places: [entry] }];
    return rows.map(({ with: values, ...row }, rowIndex) => ({
      input,
      fields: fillIn({ ...shared, ...row }, new Map(Object.entries(values ?? {}))) as Fields,
      places: [[...entry, 'rows', rowIndex], entry],
    }));
  });
}

function fillIn(value: unknown, values: ReadonlyMap<string, unknown>): unknown {
  if (typeof value === 'string') {
    const whole = /^\{\{(\w+)\}\}$/.exec(value)?.[1];
    if (whole !== undefined && values.has(whole)) return values.get(whole);
    return value.replace(/\{\{(\w+)\}\}/g, (written, key: string) =>
      values.has(key) ? String(values.get(key)) : written,
    );
  }
  if (Array.isArray(value)) return value.map((item) => fillIn(item, values));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fillIn(item, values)]));
}

function compileRule(draft: Draft, header: Header): Omit<Rule, 'upgrade'> {
  const common = draft.input.validate(commonRuleFields, draft.fields, ...draft.places);
  const language = common.language ?? header.defaultLanguage;
  const since = common.since ?? header.version;
  if (common.until !== undefined && atLeast(since, common.until)) {
    throw fault(draft, 'until', `"until" must be later than ${since}.`);
  }
  return {
    ...common,
    id: `${header.id}/${common.name}`,
    language,
    since,
    ...compileSpec(draft, header, language, common.kind),
  };
}

function compileSpec(draft: Draft, header: Header, language: string, kind: string): Pick<Rule, 'spec' | 'triggers'> {
  const kinds = Object.hasOwn(KIND_SCHEMAS, language) ? KIND_SCHEMAS[language] : undefined;
  if (!kinds) throw fault(draft, 'language', `The languages are ${Object.keys(KIND_SCHEMAS).join(', ')}.`);
  const own = Object.fromEntries(
    Object.entries(draft.fields).filter(([key]) => !Object.hasOwn(commonRuleFields.shape, key)),
  );

  if (kind === 'code') {
    if (header.origin === 'user') throw fault(draft, 'kind', 'Packs are data only: "kind: code" is not allowed.');
    const { triggers, ...spec } = draft.input.validate(codeRuleFields, own, ...draft.places);
    return { spec, triggers };
  }

  const schema = Object.hasOwn(kinds, kind) ? kinds[kind] : undefined;
  if (!schema) {
    const names = Object.keys(kinds);
    throw fault(draft, 'kind', `Unknown kind "${kind}".${didYouMean(kind, names) || ` Use ${names.join(', ')}.`}`);
  }
  const spec = draft.input.validate(schema.fields, own, ...draft.places);
  const [wrong] = header.origin === 'user' ? (schema.faults?.(spec as never) ?? []) : [];
  if (wrong) throw fault(draft, wrong.path, wrong.reason);
  return { spec, triggers: schema.triggers(spec as never, header.dependency) };
}

function fault({ input, places }: Draft, key: string | DataPath, reason: string): InputError {
  const path = [key].flat();
  const holder = places.find((place) => input.scalar([...place, ...path])) ?? places[0] ?? [];
  return input.error([...holder, ...path], reason);
}
