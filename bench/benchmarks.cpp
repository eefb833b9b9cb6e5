// Google Benchmark's part of `./run bench`: the solver's memory.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>

#include "generator/common/difficulty.hpp"
#include "generator/generator.hpp"
#include "heap.hpp"
#include "solver/solver.hpp"

namespace rockfall::bench {
namespace {

constexpr int caves_exhausted = 4;

// The whole of a hard cave is asked for, in a third of its time: too little to win, but too much
// for that to be plain.
void exhaust_budget(benchmark::State& timer, Mode mode) {
  CaveNumber number = generator::hardest_cave;
  std::ptrdiff_t peak = 0;
  solver::Nodes nodes = 0;
  while (timer.KeepRunning()) {
    rules::State state = rules::start(generator::generate({mode, number++}).cave);
    state.quota = count_cells(state.cells, is_diamond);
    state.deadline /= 3;
    const HeapWatch watch;
    nodes = std::max(nodes, solver::solve(state).nodes);
    peak = std::max(peak, watch.peak_bytes());
  }
  timer.counters["most_nodes"] = static_cast<double>(nodes);
  timer.counters["peak_bytes"] = static_cast<double>(peak);
  if (nodes < solver::default_budget) {
    timer.SkipWithError("no position exhausted the budget");
  }
}

BENCHMARK_CAPTURE(exhaust_budget, dash, Mode::dash)->Iterations(caves_exhausted);
BENCHMARK_CAPTURE(exhaust_budget, rockfall, Mode::rockfall)->Iterations(caves_exhausted);

}  // namespace
}  // namespace rockfall::bench
