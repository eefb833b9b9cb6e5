// Chooses the few colours that a GIF may have, and finds the nearest of them.
#pragma once

#include <cstdint>
#include <vector>

#include "art/image.hpp"

namespace rockfall::cli {

// How unlike two colours look: a weighted sum of squares.
constexpr int difference(art::Colour a, art::Colour b) {
  const int red = a.red - b.red;
  const int green = a.green - b.green;
  const int blue = a.blue - b.blue;
  return (3 * red * red) + (4 * green * green) + (2 * blue * blue);
}

// How often each colour occurs in some pictures.
class Census {
 public:
  Census();
  void add(const art::Image& image);
  // At most `most` colours that stand for all that were seen.
  [[nodiscard]] std::vector<art::Colour> best_colours(int most) const;

 private:
  std::vector<std::int64_t> counts_;
};

class Palette {
 public:
  explicit Palette(std::vector<art::Colour> colours);
  [[nodiscard]] const std::vector<art::Colour>& colours() const { return colours_; }
  std::uint8_t nearest(art::Colour colour);

 private:
  std::vector<art::Colour> colours_;
  std::vector<std::int16_t> known_;
};

}  // namespace rockfall::cli
