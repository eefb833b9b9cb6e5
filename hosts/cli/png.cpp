#include "cli/png.hpp"

#include <cstdlib>
#include <new>

namespace {

// stb writes past the end of a buffer that it has failed to enlarge, so it must never see a
// failure.
void* reallocate_or_throw(void* block, std::size_t bytes) {
  void* const enlarged = std::realloc(block, bytes);
  if (enlarged == nullptr) {
    throw std::bad_alloc();
  }
  return enlarged;
}

}  // namespace

#define STBIW_MALLOC(bytes) reallocate_or_throw(nullptr, bytes)
#define STBIW_REALLOC(block, bytes) reallocate_or_throw(block, bytes)
#define STBIW_FREE(block) std::free(block)
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace rockfall::cli {

std::string png_of(const art::Image& image) {
  constexpr int channels = 4;
  static_assert(sizeof(art::Colour) == channels);
  const auto append = [](void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                            static_cast<std::size_t>(count));
  };
  std::string png;
  if (stbi_write_png_to_func(append, &png, image.width(), image.height(), channels,
                             image.values().data(), image.width() * channels) == 0) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace rockfall::cli
