/** Keeps the latest `count` items, and older ones while their weights fit `budget`. The rest go to `drop`. */
export class Recent<T> {
  private readonly weights = new Map<T, number>();
  private latest: T | undefined;
  private total = 0;

  constructor(
    private readonly count: number,
    private readonly budget: number,
    private readonly drop: (item: T) => void,
  ) {}

  touch(item: T, weight: number): void {
    const former = this.weights.get(item);
    if (item === this.latest && weight === former) return;
    this.latest = item;
    this.total += weight - (former ?? 0);
    this.weights.delete(item);
    this.weights.set(item, weight);
    if (this.weights.size <= this.count || this.total <= this.budget) return;

    // Reaching the oldest entry means passing the deleted ones, so many go at a time.
    for (const [oldest, freed] of this.weights) {
      if (this.weights.size <= this.count || this.total <= this.budget * 0.75) return;
      this.weights.delete(oldest);
      this.total -= freed;
      this.drop(oldest);
    }
  }
}
