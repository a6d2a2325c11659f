import { defineKind } from '../../../engine/check/kind';
import { directoryOf } from '../../../engine/text/paths';
import { setArgument } from '../edits/builders';
import { isTopModule } from '../semantics/callers';
import { readsOf } from '../semantics/references';
import { documentAt } from '../syntax/document';
import { textOf } from '../syntax/tree';
import { pathFields, targetSchema, triggersOfPath } from './shared/fields';

export const nowSensitive = defineKind({
  name: 'now-sensitive',
  description: "Finds a root module's output that reads an attribute that is now sensitive. The fix marks the output.",
  schema: targetSchema(pathFields),
  triggers: (spec, dependency) => triggersOfPath(spec, dependency, 'output'),
  *check(context, spec) {
    const { project, file } = context;
    for (const { traversal, step, subject } of readsOf(context, spec)) {
      const [body] = traversal.blocks;
      const { name, value } = traversal.attribute;
      if (body?.type !== 'output' || name !== 'value' || body.broken) continue;
      if (body.attributes.has('sensitive') || textOf(file, value).includes('sensitive(')) continue;
      // Only a root module's outputs must be marked.
      if (!isTopModule(project, directoryOf(file.path))) return;
      const edits = setArgument({ document: documentAt(project, file.path), body }, 'sensitive', true);
      yield {
        span: step,
        subject,
        fixes: [{ title: 'Mark the output as sensitive', safety: 'review' as const, edits }],
      };
    }
  },
});
