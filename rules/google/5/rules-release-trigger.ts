import { type Check, referencesOf, subjectOf } from '../../../server/src/languages/terraform/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

const rulesReleaseTrigger: Check = (context) =>
  referencesOf(context, { resource: ['google_firebaserules_ruleset'] })
    .filter(({ traversal }) => traversal.attribute.name === 'replace_triggered_by')
    .filter(({ traversal }) => traversal.blocks[0]?.labels[0]?.text === 'google_firebaserules_release')
    .map(({ traversal }) => ({ span: traversal.root, subject: subjectOf(traversal) }));

export default unconvertedRule(rulesReleaseTrigger);
