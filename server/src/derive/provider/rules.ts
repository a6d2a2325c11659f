import { ANY_RELEASE } from '../../engine/catalog/fields';
import { groupBy } from '../../engine/model/group-by';
import type { Derivation } from '../derivation';
import type { Difference } from './differences';
import type { Field, Fields } from './provider-schema';

type PackFields = Readonly<Record<string, unknown>>;

const LONGEST_TITLE = 80;
const ANY = { validFrom: ANY_RELEASE };

/** One rule for each change. Types that changed in the same way, such as a resource and its data source, share it. */
export function rulesFor(differences: readonly Difference[], release: string): Pick<Derivation, 'rules' | 'manual'> {
  const entries = differences.map((difference) => ({ difference, entry: entryFor(difference, release) }));
  const names = new Set<string>();
  const groups = groupBy(
    entries.filter(({ entry }) => entry),
    ({ difference: { type, path }, entry }) => JSON.stringify([type, path, entry]),
  );
  const rules = [...groups.values()].map(([first, ...others]) => {
    const targets = [first, ...others].map(({ difference: { mode, type } }): [string, unknown] => [mode, type || true]);
    return { name: uniqueName(first.difference, names), ...Object.fromEntries(targets), ...first.entry };
  });
  const manual = entries.flatMap(({ difference, entry }) => (entry ? [] : manualItem(difference)));
  return { rules, manual: [...new Map(manual.map((item) => [item.title, item])).values()] };
}

function uniqueName({ type, path, change }: Difference, taken: Set<string>): string {
  const words = [
    type ? type.replace(/^[^_]+_/, '') : 'provider',
    ...path,
    change === 'type-removed' ? 'removed' : change,
  ];
  const base =
    words
      .join('-')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? change;
  let name = base;
  for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
  taken.add(name);
  return name;
}

/** Such as "tls_cert: `key_algorithm` is required". A long path loses its outer names until the title fits. */
function titleOf({ type, path }: Difference, fact: string): string {
  const shortened = path.map((_, skipped) => [...(skipped > 0 ? ['…'] : []), ...path.slice(skipped)].join('.'));
  const titles = shortened.map((names) => `${type || 'Provider block'}: \`${names}\` ${fact}`);
  return titles.find(({ length }) => length <= LONGEST_TITLE) ?? `\`${path.at(-1) ?? type}\` ${fact}`;
}

function entryFor(difference: Difference, release: string): PackFields | undefined {
  const { change, type, old, now, successor } = difference;
  const path = difference.path.join('.');
  const rule = (fact: string, message: string, fields?: PackFields): PackFields => ({
    kind: change,
    path,
    title: titleOf(difference, fact),
    message: `\`${path}\` ${message}.`,
    ...fields,
  });

  switch (change) {
    case 'type-removed':
      return {
        kind: change,
        safety: 'none',
        title: titleOf(difference, 'was removed'),
        message: `\`${type}\` was removed in ${release}.`,
        ...(successor && { remedy: `\`${successor.join('')}\` looks like its successor.` }),
      };
    case 'removed': {
      const message = `was removed in ${release}`;
      if (!successor || (old?.member && successor.length > 1)) return rule('was removed', message, ANY);
      const kind = successor.length === 1 ? 'renamed' : 'moved';
      const to = [...(kind === 'moved' ? difference.path.slice(0, -1) : []), ...successor].join('.');
      // Only the new release is known to accept what the fix writes.
      const fields = { kind, to, onlyWithBump: true };
      return rule(`was ${kind}`, `${message}, probably in favour of \`${successor.join('.')}\``, fields);
    }
    case 'required':
      if (!now || now.member) return undefined;
      return rule('is required', `is required from ${release}`, {
        ...ANY,
        ...(now.form === 'block' ? { block: true } : blankFor(now)),
      });
    case 'output-only':
      return old?.member && now?.member
        ? undefined
        : rule('can no longer be set', `can no longer be set in ${release}`, ANY);
    case 'argument-became-block':
      if (!now || !old || old.collection === 'single' || old.collection === 'map')
        return rule('must be a block', `must be written as a block from ${release}`, {
          kind: 'present',
          form: 'argument',
        });
      return rule('must be blocks', `must be written as blocks from ${release}`, {
        ...shapeOf(old.fields, now.fields),
        ...ANY,
        safety: 'safe',
        empty: { safety: 'review' },
      });
    case 'list-became-set':
      return rule('is a set', `is a set from ${release}, so it cannot be indexed`);
    case 'set-became-list':
      return rule('is a list', `is a list from ${release}, so the key in this \`for\` becomes a position`, {
        impact: 'silent',
      });
    case 'too-many-blocks':
      return rule(
        'has a lower limit',
        `may be given at most ${now?.maxItems === 1 ? 'once' : `${now?.maxItems ?? 0} times`} from ${release}`,
        {
          maxItems: now?.maxItems,
        },
      );
    case 'now-sensitive':
      return rule(
        'is sensitive',
        `is sensitive from ${release}, so a root module cannot plan with this output unmarked`,
        {
          impact: 'silent',
        },
      );
    case 'block-became-argument':
    case 'retyped':
      return undefined;
  }
}

function blankFor({ collection, element }: Field): PackFields {
  if (collection !== 'single') return {};
  return element === 'bool' ? { choices: [true, false] } : element === 'number' ? { blank: 0 } : {};
}

/** A member that the old objects could not have had is left out. */
function shapeOf(old: Fields, now: Fields): PackFields {
  const kept = [...now].filter(([name, field]) => old.has(name) && field.writable);
  const names = (required: boolean): string[] =>
    kept.filter(([, field]) => field.form === 'attribute' && field.required === required).map(([name]) => name);
  const blocks = kept.flatMap(([name, field]): [string, PackFields][] =>
    field.form === 'block' ? [[name, shapeOf(old.get(name)?.fields ?? new Map(), field.fields)]] : [],
  );
  return {
    members: names(true),
    optional: names(false),
    ...(blocks.length > 0 && { blocks: Object.fromEntries(blocks) }),
  };
}

function typeNameOf(field: Field | undefined): string {
  return field?.collection === 'single' ? field.element : `${field?.collection ?? ''} of ${field?.element ?? ''}`;
}

function manualItem({ mode, type, path, change, old, now }: Difference): Derivation['manual'][number] {
  const owner = mode === 'provider' ? 'the provider block' : `\`${type}\``;
  const field = `\`${path.join('.')}\` of ${owner}`;
  if (change === 'retyped') {
    return {
      title: `${field} has another type`,
      text: `It was ${typeNameOf(old)} and is ${typeNameOf(now)}. Check what sets or reads it.`,
    };
  }
  if (change === 'block-became-argument') {
    return { title: `${field} is now an argument`, text: 'If validation rejects the block, write it with `=`.' };
  }
  const fact = change === 'required' ? 'is now required' : 'can no longer be set';
  return { title: `${field} ${fact}`, text: 'It is a member of an object value, so check the objects that you pass.' };
}
