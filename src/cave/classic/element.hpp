// What a cell holds under the classic rules, and the questions that the table of elements answers.
#pragma once

#include <algorithm>
#include <array>

#include "cave/classic/element_table.hpp"

namespace rockfall::classic {

constexpr const Facts& facts_of(Element element) {
  return table::rows[static_cast<std::size_t>(element)];
}

inline constexpr std::array<Element, element_count> all_elements = [] {
  std::array<Element, element_count> all{};
  std::ranges::transform(table::rows, all.begin(), &Facts::element);
  return all;
}();

// Whether it has any of these traits.
constexpr bool has_trait(Element element, Traits wanted) {
  return (facts_of(element).traits & wanted) != 0;
}

constexpr bool is_mapped(Element element) {
  return has_trait(element, trait::mapped);
}

// There are more elements than characters, so in a printed map the later ones share this symbol.
inline constexpr char shared_symbol = '_';

// The character that stands for it in a printed map.
constexpr char symbol_of(Element element) {
  const std::uint8_t code = facts_of(element).code;
  return code >= ' ' && code <= '~' ? static_cast<char>(code) : shared_symbol;
}

// Whether it came after the first games and the Construction Kit, and their few small additions.
constexpr bool is_later(Element element) {
  return symbol_of(element) == shared_symbol || element == Element::ghost;
}

// It is `none` unless exactly one element has that symbol.
constexpr Element element_with_symbol(char symbol) {
  const auto found = std::ranges::find(all_elements, symbol, symbol_of);
  return symbol == shared_symbol || found == all_elements.end() ? Element::none : *found;
}

// The same creature, facing another way.
constexpr Element facing(Element creature, Direction way) {
  while (facts_of(creature).look.facing != way) {
    creature = facts_of(creature).next;
  }
  return creature;
}

constexpr Traits face_towards(Direction way) {
  constexpr std::array<Traits, 5> faces{0, trait::face_left, trait::face_up, trait::face_right,
                                        trait::face_down};
  return faces[static_cast<std::size_t>(way)];
}

}  // namespace rockfall::classic
