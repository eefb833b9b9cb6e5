// Fails the build if the table of classic elements is incomplete or contradicts itself.
#include "cave/classic/element.hpp"

namespace rockfall::classic {
namespace {

constexpr bool each_row_is_in_its_place() {
  for (std::size_t index = 0; index < element_count; ++index) {
    if (static_cast<std::size_t>(table::rows[index].element) != index) {
      return false;
    }
  }
  return true;
}

constexpr bool codes_differ() {
  std::array<int, 256> uses{};
  return std::ranges::all_of(table::rows, [&](const Facts& row) { return ++uses[row.code] == 1; });
}

// The sweep removes a fresh mark only from a cell that it visits.
constexpr bool acts_if_it_settles(const Facts& row) {
  return (row.traits & trait::settles) == 0 || row.behaviour != Behaviour::idle;
}

constexpr bool names_what_follows(const Facts& row) {
  using enum Behaviour;
  constexpr std::array changing{rest, fall, hatch, open, fly, age};
  return row.next != Element::none || std::ranges::count(changing, row.behaviour) == 0;
}

static_assert(each_row_is_in_its_place(), "each element needs a row, in the order of `Element`");
static_assert(codes_differ(), "each element needs a code of its own");
static_assert(std::ranges::all_of(table::rows, acts_if_it_settles));
static_assert(std::ranges::all_of(table::rows, names_what_follows));

}  // namespace
}  // namespace rockfall::classic
