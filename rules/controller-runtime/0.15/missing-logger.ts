import * as go from '../../../server/src/languages/go/api';
import { IMPORTS, NEW_MANAGER, ROOT } from '../shared/library';

/** What these build asks for the library's logger. */
const CONSTRUCTORS = [...NEW_MANAGER, `${IMPORTS.client}.New`, `${ROOT}/pkg/cluster.New`];

/** Their `SetLogger` is for their own logs. That of any other package may pass the logger on. */
const OTHER_LOGGERS = /^(k8s\.io\/klog|go\.opentelemetry\.io|google\.golang\.org)\b/;

export default go.defineRule({
  triggers: () => go.symbolTriggers(CONSTRUCTORS),
  *check({ file }) {
    const built = file.isTest ? [] : go.referencesTo(file, CONSTRUCTORS);
    const at = built.find((each) => go.refersTo(each, NEW_MANAGER)) ?? built[0];
    if (!at) return;
    const setters = go.filesHolding(file, 'module', 'SetLogger').items.filter(setsLogger);
    const served = setters.flatMap(go.programsWith).map(({ id }) => id);
    const unserved = go.programsWith(file).filter(({ id }) => !served.includes(id));
    if (unserved.length === 0) return;
    const reaching = go.callPathsTo(at).flatMap(go.programsTaking);
    const programs = unserved.filter(({ id }) => reaching.some((main) => main.id === id));
    if (programs.length > 0) yield { at, ...setLogger(programs) };
  },
});

function setsLogger(file: go.File): boolean {
  const meanings = file
    .identifiers('SetLogger')
    .flatMap((name) => (name.call ? go.meaningsOf(name.withQualifier) : []));
  return meanings.some((meaning) => !OTHER_LOGGERS.test(meaning.package));
}

function setLogger(programs: readonly go.Node[]): go.Remedy {
  const imports = { logf: `${ROOT}/pkg/log`, klog: 'k8s.io/klog/v2' };
  const edits = new go.Edits();
  for (const main of programs) {
    const [first] = main.list('body');
    if (!first || main.isBroken) return { noFix: 'Call `SetLogger` at the start of `main`.' };
    edits.insertBefore(first, edits.withImports('logf.SetLogger(klog.Background())', imports, first));
  }
  return { fix: { title: 'Log through klog', risk: "the library's log lines will start to appear", edits } };
}
