import { OPERATOR, queueService, SECRET, versions } from '../lsp/samples';

/** One finding for each language. */
export const CASES = [
  { upgrade: 'aso-2.0.0-beta.4', file: 'deploy/queues.yaml', word: 'location' },
  { upgrade: 'google-5', file: 'infra/secret.tf', word: 'automatic' },
  { upgrade: 'controller-runtime-0.20', file: 'api/v1/basket.go', word: 'Defaulter' },
];

export const THREE_LANGUAGES: Record<string, string> = {
  ...OPERATOR,
  'deploy/queues.yaml': queueService(),
  'infra/versions.tf': versions('~> 4.84'),
  'infra/secret.tf': SECRET,
};

export const FILES: Record<string, string> = {
  ...THREE_LANGUAGES,
  'twice.yaml': `${queueService('a')}---\n${queueService('b')}`,
  'saved/main.tf': versions('~> 4.84') + SECRET,
  'doomed/a.yaml': queueService(),
  '.vscode/settings.json': JSON.stringify({ 'editor.codeActionsOnSave': { 'source.fixAll.breakwater': 'explicit' } }),
};
