#include "cli/png.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace rockfall::cli {

Result<std::string> png_of(const art::Image& image) {
  constexpr int channels = 4;
  static_assert(sizeof(art::Colour) == channels);
  const auto append = [](void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                            static_cast<std::size_t>(count));
  };
  std::string png;
  if (stbi_write_png_to_func(append, &png, image.width(), image.height(), channels,
                             image.values().data(), image.width() * channels) == 0) {
    return Error{"there is not enough memory for the picture; try a smaller --cell"};
  }
  return png;
}

}  // namespace rockfall::cli
