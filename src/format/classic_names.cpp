#include "format/classic_names.hpp"

#include <array>
#include <string>
#include <utility>

#include "format/text.hpp"

namespace rockfall::format {
namespace {

using classic::Element;

constexpr auto old_spellings = std::to_array<std::pair<std::string_view, Element>>({
    {"HEXPANDING_WALL", Element::wall_growing_sideways},
    {"FALLING_BOULDER", Element::falling_boulder},
    {"FALLING_DIAMOND", Element::falling_diamond},
    {"WALL2", Element::brittle_steel},
    {"BLADDERd9", Element::bubble_8},
    {"EXPLOSION1S", Element::explosion_1},
    {"EXPLOSION2S", Element::explosion_2},
    {"EXPLOSION3S", Element::explosion_3},
    {"EXPLOSION4S", Element::explosion_4},
    {"EXPLOSION5S", Element::explosion_5},
    {"EXPLOSION1D", Element::new_diamond_1},
    {"EXPLOSION2D", Element::new_diamond_2},
    {"EXPLOSION3D", Element::new_diamond_3},
    {"EXPLOSION4D", Element::new_diamond_4},
    {"EXPLOSION5D", Element::new_diamond_5},
});

std::optional<Element> element_named(std::string_view name) {
  for (const classic::Facts& facts : classic::table::rows) {
    if (facts.name.size() == name.size() && same_word(facts.name, name)) {
      return facts.element;
    }
  }
  return std::nullopt;
}

// Only an element that settles has such a name.
std::optional<Element> fresh_element_named(std::string_view name) {
  constexpr std::string_view prefix = "SCANN_";
  std::optional<Element> element;
  if (same_word(name.substr(0, prefix.size()), prefix)) {
    element = element_named(name.substr(prefix.size()));
  } else if (name.ends_with('0')) {
    element = element_named(std::string(name.substr(0, name.size() - 1)) + "1");
  }
  return element && has_trait(*element, classic::trait::settles) ? element : std::nullopt;
}

}  // namespace

std::optional<classic::Piece> piece_named(std::string_view name) {
  if (const std::optional<Element> plain = element_named(name)) {
    return *plain;
  }
  if (const std::optional<Element> fresh = fresh_element_named(name)) {
    return classic::Piece(*fresh, true);
  }
  for (const auto& [spelling, element] : old_spellings) {
    if (same_word(spelling, name)) {
      return element;
    }
  }
  return std::nullopt;
}

}  // namespace rockfall::format
