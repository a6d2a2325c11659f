import type { Rule, Upgrade } from '../model/rule';
import { linkPack } from './pack';

function ownRule(name: string, title: string, message: string, remedy: string): Omit<Rule, 'upgrade'> {
  return {
    id: `breakwater/${name}`,
    name,
    title,
    language: 'any',
    kind: 'own',
    spec: {},
    triggers: [],
    impact: 'note',
    since: '0.0.0',
    anyVersion: true,
    message,
    remedy,
    labels: {},
  };
}

/** Findings that come from no pack, such as those about comments and settings. They have the shape of an upgrade's, so that every output can show them. */
export const OWN_RULES: Upgrade = linkPack({
  id: 'breakwater',
  dependency: { id: 'breakwater', title: 'Breakwater', noun: 'Breakwater', ecosystem: 'none', sources: [] },
  version: '0.0.0',
  target: '0.0.0',
  stop: false,
  guide: { title: 'Configuration' },
  rules: [
    ownRule(
      'unused-suppression',
      'Ignore comment that is not needed',
      'This comment silences nothing.',
      'Delete it, or move it to the line of the finding.',
    ),
    ownRule(
      'invalid-suppression',
      'Misspelt ignore comment',
      'This comment is misspelt, so it silences nothing.',
      'Write `breakwater: ignore RULE -- reason` or `breakwater: ignore-file RULE -- reason`.',
    ),
    ownRule(
      'version-conflict',
      'Stated version contradicts the pin',
      'The stated version is one that this root’s own pin or lock rules out.',
      'Correct `versions` in `breakwater.yaml` or in the editor’s settings, or remove it so that the pin alone counts.',
    ),
    {
      ...ownRule(
        'upgrade-blocked',
        'A module or library stands in the way of the upgrade',
        'This does not work with the release that the upgrade leads to.',
        'Move to a release of it that does, before the bump or together with it.',
      ),
      impact: 'breaks',
    },
  ],
  rollout: [],
  manual: [],
  expect: [],
  additions: [],
  requires: {},
});

export const [UNUSED_SUPPRESSION, INVALID_SUPPRESSION, VERSION_CONFLICT, UPGRADE_BLOCKED] = OWN_RULES.rules as [
  Rule,
  Rule,
  Rule,
  Rule,
];

export function isOwnRule(rule: Rule): boolean {
  return rule.upgrade === OWN_RULES;
}
