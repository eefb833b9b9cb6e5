// Counts the bytes that the program holds from `new`.
#pragma once

#include <cstddef>

namespace rockfall::bench {

// Only one may be alive at a time.
class HeapWatch {
 public:
  HeapWatch();
  HeapWatch(const HeapWatch&) = delete;
  HeapWatch& operator=(const HeapWatch&) = delete;
  ~HeapWatch();

  // The most that was held at once, beyond what was held when the watch began.
  [[nodiscard]] std::ptrdiff_t peak_bytes() const { return peak_; }
  void count(std::ptrdiff_t bytes);

 private:
  std::ptrdiff_t held_ = 0;
  std::ptrdiff_t peak_ = 0;
};

}  // namespace rockfall::bench
