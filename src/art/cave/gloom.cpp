#include "art/cave/gloom.hpp"

#include "art/maths.hpp"

namespace rockfall::art {

void shade_row(std::span<Colour> pixels, float left, float right) {
  constexpr int fineness = 256;
  constexpr float whole = 256 * fineness;
  const int slope = static_cast<int>((right - left) * whole) / static_cast<int>(pixels.size());
  int part = static_cast<int>(left * whole);
  for (Colour& pixel : pixels) {
    pixel = blended_by(pixel, gloom_colour, static_cast<std::uint32_t>(part) / fineness);
    part += slope;
  }
}

// Patches hide the textures' repeats, and the cave darkens towards its floor and its ends.
float gloom_inside(Point at, Size cave) {
  constexpr float patchiness = 0.035F;
  constexpr float vignette = 0.15F;
  const Vec place = vec_of(at);
  const float patches =
      2.1F + wave((place.x / 17) + (wave(place.y / 13) / 5)) + wave((place.y / 9) + (place.x / 23));
  const Vec outwards{(2 * place.x / real(cave.width)) - 1,
                     (1.6F * place.y / real(cave.height)) - 0.6F};
  // A diagram of a few cells is too small to be darkened at its ends.
  const float size = ramp(4, 16, real(std::min(cave.width, cave.height)));
  return (patchiness * patches) + (vignette * size * dot(outwards, outwards));
}

// Bedrock is dark at the cave's edge, as if behind it, and fades into the distance.
float gloom_outside(Point at, Size cave) {
  constexpr float fade_cells = 14;
  constexpr float deepest = 0.8F;
  const float gap = length(
      vec_of({at.x - std::clamp(at.x, 0, cave.width), at.y - std::clamp(at.y, 0, cave.height)}));
  return gap == 0 ? deepest : between(0.15F, deepest, eased_out(ramp(1, fade_cells, gap)));
}

}  // namespace rockfall::art
