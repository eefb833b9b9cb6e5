#include "art/png.hpp"

#include <algorithm>
#include <cstring>
#include <new>

namespace {

// stb writes past the end of a buffer that it has failed to enlarge, so it must never see a
// failure. Unlike `realloc`, `new` does not return when memory has run out.
void* reallocate(void* block, std::size_t old_bytes, std::size_t bytes) {
  void* const enlarged = ::operator new(bytes);
  if (block != nullptr) {
    std::memcpy(enlarged, block, std::min(old_bytes, bytes));
    ::operator delete(block);
  }
  return enlarged;
}

// It is kept out of line. Otherwise, when building for size, clang 19 frees stb's empty lists too,
// through a pointer just below null.
[[gnu::noinline]] void release(void* block) {
  ::operator delete(block);
}

}  // namespace

#define STBIW_MALLOC(bytes) ::operator new(bytes)
#define STBIW_REALLOC_SIZED(block, old_bytes, bytes) reallocate(block, old_bytes, bytes)
#define STBIW_FREE(block) release(block)
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace rockfall::art {

std::string png_of(const Image& image) {
  constexpr int channels = 4;
  static_assert(sizeof(Colour) == channels);
  const auto append = [](void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                            static_cast<std::size_t>(count));
  };
  std::string png;
  stbi_write_png_to_func(append, &png, image.width(), image.height(), channels,
                         image.values().data(), image.width() * channels);
  return png;
}

}  // namespace rockfall::art
