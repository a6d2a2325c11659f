import * as z from 'zod';
import * as go from '../../../server/src/languages/go/api';
import { API, importsARelease } from './go-api';

/** Imports of API packages that are gone, such as `api/cache/v1api20210301`, and of the packages below them. */
export default go.defineRule({
  schema: z.strictObject({
    /** As in the import path. Without it, every group. */
    groups: z.array(z.string()).optional(),
    /** A regular expression for the whole name of the version's package. */
    versions: z.string(),
  }),
  triggers: () => [[API]],
  *check(context, { groups, versions }) {
    if (!importsARelease(context)) return;
    const isRemoved = new RegExp(`^(?:${versions})$`);
    for (const imported of context.file.imports.filter(({ path }) => path.startsWith(API))) {
      const [group = '', version = ''] = imported.path.slice(API.length).split('/');
      if (groups?.includes(group) === false || !isRemoved.test(version)) continue;
      const message = `ASO ${context.rule.since} no longer has the Go package \`api/${group}/${version}\`.`;
      yield { span: go.spanOfPath(imported), subject: imported.path, message };
    }
  },
});
