#include "heap.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>

namespace rockfall::bench {
namespace {

// `operator new` can be told of a watch in no other way.
HeapWatch* watch = nullptr;  // NOLINT(*-avoid-non-const-global-variables)

void note(void* block, int sign) {
  if (watch != nullptr) {
    watch->count(sign * static_cast<std::ptrdiff_t>(malloc_usable_size(block)));
  }
}

}  // namespace

HeapWatch::HeapWatch() {
  watch = this;
}

HeapWatch::~HeapWatch() {
  watch = nullptr;
}

void HeapWatch::count(std::ptrdiff_t bytes) {
  held_ += bytes;
  peak_ = std::max(peak_, held_);
}

}  // namespace rockfall::bench

// NOLINTBEGIN(*-no-malloc, *-owning-memory)
void* operator new(std::size_t bytes) {
  void* block = std::malloc(bytes);
  if (block == nullptr) {
    std::abort();
  }
  rockfall::bench::note(block, 1);
  return block;
}

void operator delete(void* block) noexcept {
  rockfall::bench::note(block, -1);
  std::free(block);
}
// NOLINTEND(*-no-malloc, *-owning-memory)

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
  operator delete(block);
}
