import { join } from 'node:path';

/** A file that the build puts in `dist`. The bundle lives there; tests and scripts run from the source. */
export function assetPath(name: string): string {
  return join(process.env.BREAKWATER_BUNDLED ? __dirname : join(__dirname, '../../../dist'), name);
}
