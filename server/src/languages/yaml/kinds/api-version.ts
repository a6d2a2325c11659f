import type { Check } from '../../../engine/check/kind';
import { withLinks } from '../links/links';
import { versionGroups } from '../links/versions';
import type { ApiVersionChange } from '../schema';
import { versionHits } from './version-hits';

/** A withdrawn API version. Each fix also changes the selectors and the guards that name it. */
export const apiVersion: Check<ApiVersionChange> = (context, spec) =>
  versionHits(context, spec)
    .filter(({ quiet }) => !quiet)
    .map((hit) => withLinks(context.file.path, hit, (choice) => versionGroups(context, choice)));
