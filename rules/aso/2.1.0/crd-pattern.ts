import { defineRule, scriptOf } from '../../../server/src/languages/shell/api';

const CHART = /^["']?[\w-]+\/azure-service-operator["']?$/;
/** The pattern itself, or values that may hold it: those of a file, or the release's earlier ones. */
const MAY_SET_PATTERN = /crdPattern|installCRDs=false|^(?:-f|--values|--reuse-values|--reset-then-reuse-values)\b/;
const TAKES_NAME = /^(?:-n|--namespace|--version|--kube-context|--install|install)$/;

/** A variable may stand for more flags, unless it is a name or a version. */
function mayAddFlags(word: string, index: number, words: readonly string[]): boolean {
  return /^"?\$/.test(word) && !TAKES_NAME.test(words[index - 1] ?? '');
}

/** A `helm install` of the operator that gives it no CRDs to install. */
export default defineRule({
  triggers: () => [['/azure-service-operator'], ['helm install', 'helm upgrade']],
  *check({ project, file }) {
    for (const command of scriptOf(project, file.path).commands) {
      const words = command.map(({ text }) => text);
      const chart = command.find(({ text }) => CHART.test(text));
      const installs = words.includes('helm') && (words.includes('install') || words.includes('--install'));
      if (!chart || !installs || words.some(mayAddFlags) || words.some((word) => MAY_SET_PATTERN.test(word))) continue;
      yield { span: { start: chart.start, end: chart.end }, subject: 'helm install' };
    }
  },
});
