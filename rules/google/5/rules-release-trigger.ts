import { defineRule, referencesOf, subjectOf } from '../../../server/src/languages/terraform/api';

const RULESET = 'google_firebaserules_ruleset';
const RELEASE = 'google_firebaserules_release';

export default defineRule({
  triggers: () => [[RELEASE], [RULESET], ['replace_triggered_by']],
  check: (context) =>
    referencesOf(context, { resource: [RULESET] })
      .map(({ traversal }) => traversal)
      .filter(
        ({ attribute, blocks }) => attribute.name === 'replace_triggered_by' && blocks[0]?.labels[0]?.text === RELEASE,
      )
      .map((traversal) => ({ span: traversal.root, subject: subjectOf(traversal) })),
});
