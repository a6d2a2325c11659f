/** Seeded and quick. `FUZZ_RUNS` raises the count for a long run. */
export function fuzz(quick: number) {
  return { seed: 20, numRuns: Number(process.env.FUZZ_RUNS ?? quick) };
}
