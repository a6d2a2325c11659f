import * as go from '../../../server/src/languages/go/api';
import { NEW_MANAGER } from '../shared/library';

export default go.defineRule({
  triggers: () => go.symbolTriggers(NEW_MANAGER),
  *check({ file }) {
    const managers = file.isTest ? [] : go.referencesTo(file, NEW_MANAGER);
    for (const at of managers.length > 1 ? managers : []) {
      if (addressOf(at) !== 'default' || !isStarted(at)) continue;
      const others = managers.filter((other) => other !== at && go.isInSameDeclaration(other, at));
      if (others.some((other) => mayUseDefaultPort(other, at) && isStarted(other) && runTogether(other, at)))
        yield { at };
    }
  },
});

/** The expression for a manager's metrics address. Undefined if its options are not written in the call. */
function addressOf({ call }: go.Node): go.Node | 'default' | undefined {
  const options = call?.list('arguments')[1]?.literalBody;
  const metrics = options?.valueAt('Metrics');
  if (!options || (metrics && !metrics.literalBody)) return undefined;
  return metrics?.literalBody?.valueAt('BindAddress') ?? options.valueAt('MetricsBindAddress') ?? 'default';
}

/** Of two managers that both leave the address out, only the second is reported. */
function mayUseDefaultPort(manager: go.Node, reported: go.Node): boolean {
  const address = addressOf(manager);
  if (address === 'default') return manager.start < reported.start;
  return address !== undefined && go.originsOf(address).some(({ value }) => go.literalString(value)?.endsWith(':8080'));
}

function isStarted({ call }: go.Node): boolean {
  return go.usesOf(call && go.destinationOf(call)).some(({ selectedName }) => selectedName?.text === 'Start');
}

function runTogether(a: go.Node, b: go.Node): boolean {
  return go.alwaysRuns(a, b) || go.alwaysRuns(b, a);
}
