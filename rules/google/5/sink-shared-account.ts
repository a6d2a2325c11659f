import {
  blocksOfType,
  declarationsIn,
  declarationsOf,
  defineRule,
  directoryOf,
  documentAt,
  tokensOf,
  type Query,
} from '../../../server/src/languages/terraform/api';

const ACCOUNT = 'cloud-logs@system.gserviceaccount.com';
const SINK = 'google_logging_project_sink';

/** Once each sink of the module says which identity it wants, a grant to the shared one is deliberate. */
const hasUndecidedSink: Query<boolean> = {
  keep: 'facts',
  compute: (project, directory) =>
    declarationsIn(project, directory, 'resource', SINK).some((scope) => scope.lacks('unique_writer_identity')),
};

export default defineRule({
  triggers: () => [[ACCOUNT]],
  *check(context) {
    const { project, file } = context;
    if (!project.get(hasUndecidedSink, directoryOf(file.path))) return;
    const types = blocksOfType(documentAt(project, file.path), 'resource').map(({ labels }) => labels[0]?.text ?? '');
    const resource = [...new Set(types.filter((type) => /_iam_(member|binding)$/.test(type)))];
    for (const scope of declarationsOf(context, { resource })) {
      for (const { key, value } of ['member', 'members'].flatMap((name) => scope.attribute(name) ?? [])) {
        const strings = tokensOf(file.text, value).filter(({ kind }) => kind === 'text');
        if (strings.some(({ text }) => text.includes(ACCOUNT))) yield scope.hit(key);
      }
    }
  },
});
