import * as z from 'zod';
import { Catalog } from '../../server/src/engine/catalog/catalog';
import { linkPack, type Pack } from '../../server/src/engine/catalog/pack';
import type { Ecosystem } from '../../server/src/engine/check/ecosystem';
import type { Host } from '../../server/src/engine/check/host';
import type { Check } from '../../server/src/engine/check/kind';
import type { Language } from '../../server/src/engine/check/language';
import type { Fix } from '../../server/src/engine/model/fix';
import type { Rule } from '../../server/src/engine/model/rule';
import { atLeast } from '../../server/src/engine/model/version';
import { lineStart } from '../../server/src/engine/text/lines';
import { childOf, directoryOf } from '../../server/src/engine/text/paths';
import { createHost } from '../../server/src/workspace/host';

/**
 * A language small enough to test the engine alone. A line of a `.sh` file is one subject and holds words.
 * `!` is a syntax error, and `#` starts a comment. The module's `pin.sh` holds `=1.0.0`, `>=1.0.0` or `1.0.0..1.x`.
 */

export interface ToyRule extends Partial<Omit<Rule, 'upgrade'>> {
  name: string;
  /** The word to find, which is the rule's name unless given. */
  word?: string;
  /** What the fix writes. */
  becomes?: string;
  fix?: Partial<Fix>;
  check?: Check;
}

const word: Check<ToyRule> = function* (context, spec) {
  if (spec.check) return yield* spec.check(context, spec);
  const { path, text } = context.file;
  for (const match of text.replace(/#.*/g, (comment) => ' '.repeat(comment.length)).matchAll(/\S+/g)) {
    if (match[0] !== (spec.word ?? spec.name)) continue;
    const span = { start: match.index, end: match.index + match[0].length };
    const edits = [{ ...span, path, text: spec.becomes ?? '' }];
    const fixes: Fix[] =
      spec.becomes === undefined ? [] : [{ title: `Write ${spec.becomes}`, safety: 'safe', edits, ...spec.fix }];
    yield { span, subject: /\S+/.exec(text.slice(lineStart(text, span.start)))![0], fixes };
  }
};

const language: Language = {
  id: 'toy',
  handles: (path) => /\.(sh|yaml)$/.test(path),
  kinds: [
    { name: 'word', description: 'A word.', schema: z.looseObject({}), triggers: () => [], check: word as Check },
  ],
  problems: (project, path) => (project.text(path)?.includes('!') ? [{ reason: 'It has a bang.' }] : []),
  comments: (_, text) =>
    [...text.matchAll(/#.*/g)].map(({ index, 0: comment }) => ({ start: index, end: index + comment.length })),
  commentAbove: (_, text, offset, comment) => ({
    start: lineStart(text, offset),
    end: lineStart(text, offset),
    text: `# ${comment}\n`,
  }),
  validate: ({ after }) => (after.includes('!') ? { reason: 'It has a bang.' } : undefined),
};

const ecosystem: Ecosystem = {
  handles: () => true,
  moduleOf: (_, path) => directoryOf(path),
  rootsOf: (_, path) => [directoryOf(path)],
  rootsPinnedBy: (_, path) => (path.endsWith('/pin.sh') ? [directoryOf(path)] : []),
  uses: () => true,
  detect(project, root) {
    const text = project.text(childOf(root, 'pin.sh'))?.trim();
    if (!text) return { root };
    if (text.startsWith('>=')) return { root, minimum: text.slice(2) };
    const [floor, version = floor] = text.replace('=', '').split('..');
    return { root, minimum: floor, version };
  },
  bump(project, { root, goals }) {
    const { version } = goals[0]!;
    const path = childOf(root, 'pin.sh');
    const { minimum: floor } = this.detect(project, root, undefined as never);
    const edits =
      floor && !atLeast(floor, version)
        ? [{ path, start: 0, end: project.text(path)!.length, text: `=${version}` }]
        : [];
    return { edits, commands: [], notes: [] };
  },
};

/** Steps of the dependency `toy`, by major version. Each ends at `N.9.0`, and is a stop unless listed in `skippable`. */
export function toyHost(steps: Record<number, ToyRule[]>, skippable: number[] = []): Host {
  const packs = Object.entries(steps).map(([major, rules]): Pack => ({
    id: `toy-${major}`,
    dependency: { id: 'toy', title: 'Toy', noun: 'toy', ecosystem: 'toy', sources: [] },
    version: `${major}.0.0`,
    target: `${major}.9.0`,
    stop: !skippable.includes(Number(major)),
    guide: { title: 'Toy guide' },
    rollout: [],
    manual: [],
    expect: [],
    additions: [],
    requires: {},
    rules: rules.map((rule) => ({
      id: `toy-${major}/${rule.name}`,
      title: rule.name,
      language: 'toy',
      kind: 'word',
      spec: rule,
      triggers: [[rule.word ?? rule.name]],
      impact: 'breaks',
      since: `${major}.0.0`,
      anyVersion: false,
      message: `${rule.name} is gone.`,
      labels: {},
      ...rule,
    })),
  }));
  return {
    ...createHost({ catalog: new Catalog(packs.map(linkPack)), code: new Map() }),
    languages: [language],
    ecosystems: { toy: ecosystem },
  };
}
