import { linkPack } from './catalog';
import type { Rule, Upgrade } from './rule';

function ownRule(name: string, message: string, remedy: string): Omit<Rule, 'upgrade'> {
  return {
    id: `breakwater/${name}`,
    name,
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

/** Findings about Breakwater's own comments. They have the shape of an upgrade's, so that every output can show them. */
export const OWN_RULES: Upgrade = linkPack({
  id: 'breakwater',
  dependency: { id: 'breakwater', title: 'Breakwater', noun: 'Breakwater', ecosystem: 'none', sources: [] },
  version: '0.0.0',
  target: '0.0.0',
  stop: false,
  guide: { title: 'Suppression comments' },
  rules: [
    ownRule(
      'unused-suppression',
      'This comment silences nothing.',
      'Delete it, or move it to the line of the finding.',
    ),
    ownRule(
      'invalid-suppression',
      'This comment is misspelt, so it silences nothing.',
      'Write `breakwater: ignore RULE -- reason` or `breakwater: ignore-file RULE -- reason`.',
    ),
  ],
  manual: [],
  expect: [],
  additions: [],
  requires: {},
});

export const [UNUSED_SUPPRESSION, INVALID_SUPPRESSION] = OWN_RULES.rules as [Rule, Rule];
