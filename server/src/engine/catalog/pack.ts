import { groupBy } from '../model/group-by';
import type { Rule, Upgrade } from '../model/rule';
import { withoutRedundant } from './prefilter';

/** A compiled pack: plain JSON, in which rules do not yet point back at their upgrade. */
export interface Pack extends Omit<Upgrade, 'rules' | 'keywords'> {
  readonly rules: readonly Omit<Rule, 'upgrade'>[];
}

const BODY = ['rules', 'rollout', 'manual', 'expect', 'additions'] as const;

/** The bulk of a pack, which most runs need for only a few packs. */
export type PackBody = Pick<Pack, (typeof BODY)[number]>;
export type PackHead = Omit<Upgrade, keyof PackBody>;

export function splitPack(pack: Pack): { head: PackHead; body: PackBody } {
  const { rules, rollout, manual, expect, additions, ...rest } = pack;
  return { head: { ...rest, keywords: keywordsOf(pack) }, body: { rules, rollout, manual, expect, additions } };
}

/** An upgrade whose body is read when something first asks for a part of it. */
export function linkLazily(head: PackHead, read: () => PackBody): Upgrade {
  const upgrade = { ...head } as Upgrade;
  let linked: Pick<Upgrade, keyof PackBody> | undefined;
  const link = (body: PackBody): NonNullable<typeof linked> => ({
    ...body,
    rules: body.rules.map((rule) => ({ ...rule, upgrade })),
  });
  for (const key of BODY)
    Object.defineProperty(upgrade, key, { enumerable: true, get: () => (linked ??= link(read()))[key] });
  return upgrade;
}

export function linkPack(pack: Pack): Upgrade {
  const { head, body } = splitPack(pack);
  return linkLazily(head, () => body);
}

/** A rule's keyword is a name of its dependency if a whole group of its triggers holds that, and else its first group. */
function keywordsOf({ dependency, rules }: Pack): Upgrade['keywords'] {
  const names = dependency.sources.concat(dependency.goModule ?? [], dependency.id);
  const ofRule = ({ triggers }: Pack['rules'][number]): readonly string[] => {
    const shared = names.find((name) => triggers.some((group) => group.every((trigger) => trigger.includes(name))));
    return shared === undefined ? (triggers[0] ?? []) : [shared];
  };
  const byLanguage = groupBy(rules, ({ language }) => language);
  return Object.fromEntries(
    [...byLanguage].map(([language, all]) => [language, withoutRedundant(all.flatMap(ofRule))]),
  );
}
