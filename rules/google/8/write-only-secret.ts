import { truthOf, type Scope } from '../../../server/src/languages/terraform/api';

/** What the rules about `secret_data_wo_version` share. Provider 8.0 accepts it only together with `secret_data_wo`. */

export const SECRET_VERSION = { resource: ['google_secret_manager_secret_version'] };
export const DATA = 'secret_data_wo';
export const VERSION = 'secret_data_wo_version';

/** A secret version needs one form of its data, so without `secret_data` the write-only form cannot be null. */
export function isAlwaysWriteOnly(scope: Scope): boolean {
  const truth = truthOf(scope, { path: DATA });
  return truth === 'yes' || (truth !== 'no' && scope.has(DATA) && scope.lacks('secret_data'));
}

export function pairingRisk(scope: Scope): string | false {
  return !isAlwaysWriteOnly(scope) && `it must be null wherever \`${DATA}\` is`;
}
