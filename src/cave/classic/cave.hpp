// A cave under the classic rules at one level, as a value. With its seed, it fixes a game's start.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cave/classic/drawing.hpp"
#include "cave/classic/settings.hpp"
#include "cave/grid.hpp"

namespace rockfall::classic {

inline constexpr int levels = 5;

using Elements = Grid<Element>;
using Pieces = Grid<Piece>;

// All that changes how a cave looks, and nothing else.
struct Looks {
  std::optional<CellBox> window;  // The part that is shown.
  std::optional<Tint> tint;
  int world = 0;                 // As in `View`.
  Element dirt = Element::none;  // Disguises.
  Element growing_wall = Element::none;
  Element second_amoeba = Element::none;

  bool operator==(const Looks&) const = default;
};

struct Cave {
  std::string name;
  int level = 1;
  std::uint32_t seed = 0;  // The game's.
  Settings settings;
  Looks looks;

  Size size{40, 22};
  Piece border = Element::steel;
  std::optional<Pieces> map;  // Of the cave's size. With none, the mixture is rolled.
  Mixture mixture;
  std::int32_t mixture_seed = 0;  // Below 0, the game's generator rolls.
  std::vector<Drawing> drawings;

  bool life_on_entry = false;  // Both are for intermissions.
  bool life_on_success = true;
  std::string text;  // A file that holds this cave alone, at all its levels and without replays.
  // What is kept for a cave is found by its text as it was first defined, which left out the later
  // elements' settings in [game]. This is that text, if it differs.
  std::string first_text;

  bool operator==(const Cave&) const = default;
};

}  // namespace rockfall::classic
