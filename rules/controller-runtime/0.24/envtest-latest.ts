import * as z from 'zod';
import { goReleaseOf } from '../../../server/src/languages/go/api';
import { atLeast, defineRule, isToolScript, pinsInCommands, spanOfPin } from '../../../server/src/languages/shell/api';

export default defineRule({
  schema: z.strictObject({ go: z.string() }),
  triggers: () => [['controller-runtime/tools/setup-envtest'], ['latest']],
  concerns: isToolScript,
  check({ project, file, module }, { go }) {
    const own = goReleaseOf(project, module);
    if (own === undefined || atLeast(own, go)) return [];
    const pins = pinsInCommands(project, file, /tools\/setup-envtest[@,]\s*(?<version>latest)\b/d);
    const spans = new Map(pins.map((pin) => spanOfPin(pin, file.path)).map((span) => [span.start, span]));
    return [...spans.values()].map((span) => ({ span, subject: 'setup-envtest' }));
  },
});
