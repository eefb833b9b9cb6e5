// A start grid while it is being drawn.
#pragma once

#include "cave/classic/cave.hpp"
#include "classic/folding.hpp"
#include "classic/random.hpp"

namespace rockfall::classic {

struct StartGridBuilder {
  Pieces cells;
  Edges edges;
  Twister& random;  // The game's.

  [[nodiscard]] Piece look(Point at) const { return cells[fold(at, cells.size(), edges)]; }

  void paint(Point at, Piece element) {
    // As in GDash, a cell that lies a whole number of widths left of column 0 is dropped.
    if (edges.line_shift && at.x < 0 && at.x % cells.width() == 0) {
      return;
    }
    if (edges.drawings_wrap) {
      at =
          edges.line_shift ? fold_sideways(at, cells.size(), edges) : fold(at, cells.size(), edges);
    }
    if (element != Element::none && cells.contains(at)) {
      cells[at] = element;
    }
  }

  // For a command's own generator.
  [[nodiscard]] std::uint32_t seed_for(std::int32_t seed) const {
    return seed == seed_from_game ? random.next() : static_cast<std::uint32_t>(seed);
  }
};

Piece choose(const Mixture& mixture, int roll);
void paint(StartGridBuilder& builder, const Drawing& drawing);
void paint_maze(StartGridBuilder& builder, const draw::Maze& maze);

}  // namespace rockfall::classic
