import { groupBy } from '../../engine/model/group-by';
import { ANY_KEY, EACH_ITEM, formatPath } from '../../languages/yaml/objects/field-path';
import type { Derivation, Deriver } from '../derivation';
import { differences, type Difference } from './differences';
import { readDefinitions, type Definition } from './read';

interface Change extends Difference {
  readonly definition: Definition;
  readonly versions: readonly string[];
}

export const crdDeriver: Deriver = {
  input: 'CRDs',
  recognises: ({ text }) => /["']?kind["']?:\s*["']?CustomResourceDefinition\b/.test(text),

  derive(before, after, release): Derivation {
    const [old, current] = [readDefinitions(before), readDefinitions(after)];
    const changes = [...old].flatMap(([key, definition]) => changesOf(definition, current.get(key)));
    const sentence = (change: Change): string => `${subjectOf(change)} ${change.predicate} from ${release}.`;
    const names = new Set<string>();
    return {
      ecosystem: 'kubernetes',
      sources: [...new Set([...old.values()].map(({ group }) => group))].sort(),
      rules: changes
        .filter(({ kind }) => kind !== 'manual')
        .map((change) => ({
          name: freshName(change, names),
          title: `${subjectOf(change)} ${change.predicate.replace(/,$/, '')}`,
          kind: change.kind,
          group: change.definition.group,
          object: change.definition.kind,
          versions: change.versions,
          ...change.fields,
          message: sentence(change),
        })),
      manual: changes
        .filter(({ kind }) => kind === 'manual')
        .map((change) => ({ title: `${subjectOf(change)} (${change.versions.join(', ')})`, text: sentence(change) })),
    };
  },
};

/** Versions that change alike share one rule. */
function changesOf(definition: Definition, current: Definition | undefined): Change[] {
  if (!current || current.versions.size === 0) {
    return [
      {
        kind: 'api-version-removed',
        path: [],
        fields: {},
        predicate: 'is no longer served',
        definition,
        versions: ['*'],
      },
    ];
  }
  const each = [...definition.versions].flatMap(([version, schema]) => {
    const next = current.versions.get(version);
    const found = next ? differences(schema, next) : [withdrawal(definition, version, current)];
    return found.map((difference) => ({ difference, version }));
  });
  return [...groupBy(each, ({ difference }) => JSON.stringify(difference)).values()].flatMap((alike) =>
    alike
      .slice(0, 1)
      .map(({ difference }) => ({ ...difference, definition, versions: alike.map(({ version }) => version) })),
  );
}

/** Only a version that takes everything the old one took is applied in bulk. The editor offers the others. */
function withdrawal(definition: Definition, version: string, current: Definition): Difference {
  const schema = definition.versions.get(version) ?? {};
  const served = [...current.versions].reverse();
  const twin = served.find(([, other]) => differences(schema, other).length === 0)?.[0];
  const fields = twin === undefined ? { choices: served.map(([name]) => name) } : { to: twin, safety: 'review' };
  return { kind: 'api-version-removed', path: [version], fields, predicate: `is no longer served as \`${version}\`` };
}

function subjectOf({ kind, path, definition }: Change): string {
  const object = `\`${definition.kind}\``;
  return kind === 'api-version-removed' || path.length === 0 ? object : `\`${formatPath(path)}\` of ${object}`;
}

/** The kind, as few of the path's last keys as make the name unique, and what happened. */
function freshName({ kind, path, definition }: Change, taken: Set<string>): string {
  const keys = path.filter((step) => step !== EACH_ITEM && step !== ANY_KEY);
  for (let attempt = 1; ; attempt++) {
    const number = attempt > Math.max(1, keys.length) ? [String(attempt - keys.length + 1)] : [];
    const name = [
      definition.kind,
      ...keys.slice(-attempt),
      kind === 'api-version-removed' ? 'removed' : kind,
      ...number,
    ]
      .flatMap((word) => word.split(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/))
      .filter(Boolean)
      .join('-')
      .toLowerCase();
    if (taken.has(name)) continue;
    taken.add(name);
    return name;
  }
}
