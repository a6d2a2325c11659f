/** What `workspace/executeCommand` takes. All but `tell` are for clients that lack the extension's preview and views. */
export const SERVER_COMMANDS = {
  /** Shows why a code action did nothing. */
  tell: 'breakwater.tell',
  /** With an optional `{ uri, to }`, as a user types it. */
  applySafeFixes: 'breakwater.applySafeFixes',
  /** With the `FixRequest` of a lens or a code action. */
  applyFixes: 'breakwater.applyFixes',
  /** With a `Scope`. */
  openPlan: 'breakwater.openPlan',
} as const;
