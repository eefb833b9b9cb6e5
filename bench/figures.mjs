// Sums up timings.

export function percentile(times, rank) {
  return [...times].sort((a, b) => a - b)[Math.ceil((times.length * rank) / 100) - 1];
}

export function spreadOf(times) {
  const at = (rank) => `${percentile(times, rank).toFixed(1)} ms`;
  return `median ${at(50)}, p99 ${at(99)}, worst ${at(100)}`;
}
