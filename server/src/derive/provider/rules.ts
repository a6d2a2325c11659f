import { ANY_RELEASE } from '../../engine/catalog/fields';
import { groupBy } from '../../engine/model/group-by';
import type { Derivation } from '../derivation';
import type { Difference } from './differences';
import type { Field, Fields } from './provider-schema';

type Entry = Readonly<Record<string, unknown>>;

const ANY = { validFrom: ANY_RELEASE };

/** One rule for each change. Types that changed in the same way, such as a resource and its data source, share it. */
export function draftRules(differences: readonly Difference[], release: string): Pick<Derivation, 'rules' | 'manual'> {
  const drafts = differences.map((difference) => ({ difference, entry: entryFor(difference, release) }));
  const names = new Set<string>();
  const groups = groupBy(
    drafts.filter(({ entry }) => entry),
    ({ difference: { type, path }, entry }) => JSON.stringify([type, path, entry]),
  );
  const rules = [...groups.values()].map(([first, ...others]) => {
    const targets = [first, ...others].map(({ difference: { mode, type } }): [string, unknown] => [mode, type || true]);
    return { name: uniqueName(first.difference, names), ...Object.fromEntries(targets), ...first.entry };
  });
  const manual = drafts.flatMap(({ difference, entry }) => (entry ? [] : manualItem(difference)));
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

function entryFor(difference: Difference, release: string): Entry | undefined {
  const { change, type, old, now, successor } = difference;
  const path = difference.path.join('.');
  const rule = (fact: string, fields: Entry = {}): Entry => ({
    kind: change,
    path,
    title: `\`${path}\` ${fact}`,
    message: `\`${path}\` ${fact}.`,
    ...fields,
  });
  // Only the new release is known to accept what a fix writes.
  const validity = { onlyWithBump: true };

  switch (change) {
    case 'type-removed':
      return {
        kind: change,
        safety: 'none',
        title: `\`${type}\` was removed`,
        message: `\`${type}\` was removed in ${release}.`,
        ...(successor && { remedy: `\`${successor.path.join('')}\` looks like its successor.` }),
      };
    case 'removed': {
      if (!successor || (old?.member && successor.path.length > 1)) return rule(`was removed in ${release}`, ANY);
      const to = successor.path.join('.');
      const fact = `was removed in ${release}, probably in favour of \`${to}\``;
      if (successor.path.length === 1) return rule(fact, { kind: 'renamed', to, safety: 'review', ...validity });
      const whole = [...difference.path.slice(0, -1), to].join('.');
      return rule(fact, { kind: 'moved', to: whole, safety: 'review', ...validity });
    }
    case 'required':
      if (!now || now.member) return undefined;
      return rule(`is required from ${release}`, {
        ...ANY,
        ...(now.form === 'block' ? { block: true } : blankFor(now)),
      });
    case 'output-only':
      return old?.member && now?.member ? undefined : rule(`can no longer be set in ${release}`, ANY);
    case 'argument-became-block':
      if (!now || !old || old.collection === 'single' || old.collection === 'map')
        return rule(`must be written as a block from ${release}`, { kind: 'present', form: 'argument' });
      return rule(`must be written as blocks from ${release}`, {
        ...shapeOf(old.fields, now.fields),
        ...ANY,
        safety: 'safe',
        empty: { safety: 'review' },
      });
    case 'list-became-set':
      return rule(`is a set from ${release}, so it cannot be indexed`);
    case 'set-became-list':
      return rule(`is a list from ${release}, so the key in this \`for\` becomes a position`, { impact: 'silent' });
    case 'too-many-blocks':
      return rule(`may be given at most ${now?.most === 1 ? 'once' : `${now?.most ?? 0} times`} from ${release}`, {
        maxItems: now?.most,
      });
    case 'now-sensitive':
      return rule(`is sensitive from ${release}, so a root module cannot plan with this output unmarked`, {
        impact: 'silent',
      });
    case 'block-became-argument':
    case 'retyped':
      return undefined;
  }
}

function blankFor({ collection, element }: Field): Entry {
  if (collection !== 'single') return {};
  return element === 'bool' ? { choices: [true, false] } : element === 'number' ? { blank: 0 } : {};
}

/** A member that the old objects could not have had is left out. */
function shapeOf(old: Fields, now: Fields): Entry {
  const kept = [...now].filter(([name, field]) => old.has(name) && field.writable);
  const names = (required: boolean): string[] =>
    kept.filter(([, field]) => field.form === 'attribute' && field.required === required).map(([name]) => name);
  const blocks = kept.flatMap(([name, field]): [string, Entry][] =>
    field.form === 'block' ? [[name, shapeOf(old.get(name)?.fields ?? new Map(), field.fields)]] : [],
  );
  return {
    members: names(true),
    optional: names(false),
    ...(blocks.length > 0 && { blocks: Object.fromEntries(blocks) }),
  };
}

function describe(field: Field | undefined): string {
  return field?.collection === 'single' ? field.element : `${field?.collection ?? ''} of ${field?.element ?? ''}`;
}

function manualItem({ mode, type, path, change, old, now }: Difference): Derivation['manual'][number] {
  const owner = mode === 'provider' ? 'the provider block' : `\`${type}\``;
  const field = `\`${path.join('.')}\` of ${owner}`;
  if (change === 'retyped') {
    return {
      title: `${field} has another type`,
      text: `It was ${describe(old)} and is ${describe(now)}. Check what sets or reads it.`,
    };
  }
  if (change === 'block-became-argument') {
    return { title: `${field} is now an argument`, text: 'If validation rejects the block, write it with `=`.' };
  }
  const fact = change === 'required' ? 'is now required' : 'can no longer be set';
  return { title: `${field} ${fact}`, text: 'It is a member of an object value, so check the objects that you pass.' };
}
