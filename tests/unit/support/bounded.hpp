// A loop with a limit, so that a test of code that never finishes fails instead of hanging.
#pragma once

namespace rockfall::test {

// Calls `step` until it returns true. Returns false if it has not done so after `limit` calls.
template <typename Step>
[[nodiscard]] bool finishes_within(int limit, Step step) {
  for (int calls = 0; calls < limit; ++calls) {
    if (step()) {
      return true;
    }
  }
  return false;
}

}  // namespace rockfall::test
