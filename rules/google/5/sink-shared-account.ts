import {
  directoryOf,
  type Query,
  type Check,
  blocksLabelled,
  documentsHolding,
  declarationsOf,
  declare,
  lacks,
  rootScope,
  documentAt,
  blocksOfType,
  textOf,
  tokensOf,
} from '../../../server/src/languages/terraform/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

const ACCOUNT = 'cloud-logs@system.gserviceaccount.com';
const SINK = 'google_logging_project_sink';

/** Once each sink of the module says which identity it wants, a grant to the shared one is deliberate. */
const hasUndecidedSink: Query<boolean> = {
  keep: 'facts',
  compute: (project, directory) =>
    documentsHolding(project, directory, SINK).some((document) =>
      blocksLabelled(document, 'resource', SINK).some((block) =>
        lacks(rootScope(declare(project, document, block)), 'unique_writer_identity'),
      ),
    ),
};

const sinkSharedAccount: Check = function* (context) {
  const { project, file } = context;
  if (!file.text.includes(ACCOUNT) || !project.get(hasUndecidedSink, directoryOf(file.path))) return;
  const document = documentAt(project, file.path);
  const types = blocksOfType(document, 'resource').map(({ labels }) => labels[0]?.text ?? '');
  const resource = [...new Set(types.filter((type) => /_iam_(member|binding)$/.test(type)))];
  for (const { block, address } of declarationsOf(context, { resource })) {
    for (const { name, key, value } of block.attributes) {
      if ((name !== 'member' && name !== 'members') || !textOf(file, value).includes(ACCOUNT)) continue;
      const granted = tokensOf(file.text, value).some(({ kind, text }) => kind === 'text' && text.includes(ACCOUNT));
      if (granted) yield { span: key, subject: address };
    }
  }
};

export default unconvertedRule(sinkSharedAccount);
