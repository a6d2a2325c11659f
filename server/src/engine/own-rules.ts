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

/** Findings about Breakwater's own comments and settings. They have the shape of an upgrade's, so that every output can show them. */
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
      'This comment silences nothing.',
      'Delete it, or move it to the line of the finding.',
    ),
    ownRule(
      'invalid-suppression',
      'This comment is misspelt, so it silences nothing.',
      'Write `breakwater: ignore RULE -- reason` or `breakwater: ignore-file RULE -- reason`.',
    ),
    ownRule(
      'version-conflict',
      'The stated version is one that this module’s own pin or lock rules out.',
      'Correct `versions` in `breakwater.yaml` or in the editor’s settings, or remove it so that the pin alone counts.',
    ),
  ],
  manual: [],
  expect: [],
  additions: [],
  requires: {},
});

export const [UNUSED_SUPPRESSION, INVALID_SUPPRESSION, VERSION_CONFLICT] = OWN_RULES.rules as [Rule, Rule, Rule];
