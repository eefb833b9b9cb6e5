#include "art/cave/tint.hpp"

#include "art/maths.hpp"

namespace rockfall::art {
namespace {

// How vivid each material is made.
constexpr float earth_strength = 0.46F;
constexpr float brick_strength = 0.36F;
constexpr float steel_strength = 0.22F;
constexpr Vec blued{0.08F, -0.04F};  // This keeps steel of any hue looking like metal.
constexpr float jelly_strength = 0.9F;

float grey_of(Colour colour) {
  return (0.299F * real(colour.red)) + (0.587F * real(colour.green)) + (0.114F * real(colour.blue));
}

// A colour's hue, as a unit vector of how far it lies from grey in blue and in red. A colour that
// is nearly grey has no hue.
std::optional<Vec> hue_of(std::uint32_t code) {
  constexpr float faintest = 14;
  const Colour colour = rgb(code);
  const Vec hue{real(colour.blue) - grey_of(colour), real(colour.red) - grey_of(colour)};
  return length(hue) < faintest ? std::nullopt : std::optional(hue * (1 / length(hue)));
}

bool are_alike(Vec hue, std::optional<Vec> other) {
  constexpr float cosine = 0.9F;
  return other && dot(hue, *other) > cosine;
}

void dye(Colour& colour, Vec hue) {
  const float grey = grey_of(colour);
  const Vec shift = hue * std::min(grey + 20, 1.5F * (255 - grey));
  const float green = -((0.114F * shift.x) + (0.299F * shift.y)) / 0.587F;
  const auto channel = [&](float offset) {
    return static_cast<std::uint8_t>(std::clamp(grey + offset, 0.0F, 255.0F));
  };
  colour = {channel(shift.y), channel(green), channel(shift.x), colour.alpha};
}

// Shade leans to blue, as it does in our own palettes.
void dye(Tones& tones, Vec hue) {
  constexpr Vec cool{0.1F, 0};
  dye(tones.light, hue);
  dye(tones.shade, hue + cool);
}

}  // namespace

Palette palette_for(const View& view, CaveNumber number, bool high_contrast) {
  Palette palette = view.world > 0 ? palette_of_world(view.world, high_contrast)
                                   : palette_for(number, high_contrast);
  if (!view.tint || high_contrast) {
    return palette;
  }
  const Tint& tint = *view.tint;
  const std::optional<Vec> earth = hue_of(tint.dirt);
  if (earth) {
    // Dark yellow is a muddy olive, which a little red turns to ochre.
    const Vec own = (*earth * earth_strength) + Vec{0, 0.14F * ramp(-0.7F, -0.95F, earth->x)};
    // Blue earth is taken for ice. It becomes a dull brown, and its blue goes to the veins. Green
    // and purple are taken half way there.
    constexpr Vec umber{-0.16F, 0.2F};
    const float iciness = ramp(-0.15F, 0.2F, earth->x) * ramp(0.35F, 0, earth->y);
    const float oddness = ramp(0.9F, 0.5F, dot(*earth, umber) / length(umber));
    const Vec hue = own + ((umber - own) * std::max(iciness, oddness / 2));
    dye(palette.earth, hue);
    dye(palette.strata, hue);
    dye(palette.rim, hue);
    dye(palette.vein, own);
  }
  // Walls that would match the earth turn grey instead.
  if (const std::optional<Vec> hue = hue_of(tint.brick); hue || earth) {
    dye(palette.brick, hue && !are_alike(*hue, earth) ? *hue * brick_strength : Vec{});
  }
  if (const std::optional<Vec> hue = hue_of(tint.steel); hue && !are_alike(*hue, earth)) {
    dye(palette.steel, (*hue * steel_strength) + blued);
  }
  const std::optional<Vec> amoeba = hue_of(tint.amoeba.value_or(0));
  if (amoeba && !are_alike(*amoeba, earth)) {
    dye(palette.amoeba, *amoeba * jelly_strength);
  } else if (earth && earth->x < 0 && earth->y < 0) {
    // Our own green would be lost in green earth.
    constexpr Vec coral{-0.1F, 0.6F};
    dye(palette.amoeba, coral);
  }
  const std::optional<Vec> slime = hue_of(tint.slime.value_or(0));
  if (slime && !are_alike(*slime, earth) && !are_alike(*slime, amoeba)) {
    dye(palette.slime, *slime * jelly_strength);
  }
  return palette;
}

}  // namespace rockfall::art
