// What a position holds, and how well the miner can get at it. One position of a search is much
// like the last, so only the cells that differ are counted again.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "classic_solver/cell_sets.hpp"
#include "classic_solver/walker.hpp"

namespace rockfall::classic_solver {

// How hard a cell is to get to. It is 0 if the miner can walk there. Each boulder, door or
// teleporter on the way adds 1, and each wall that must be blasted adds 3.
inline constexpr int depths = 13;

class Survey {
 public:
  explicit Survey(const Walker& walker);

  // Looks at the walker's position. All that follows tells of the one that was looked at last.
  void look();

  [[nodiscard]] int count(Role role) const { return counts_[static_cast<std::size_t>(role)]; }
  [[nodiscard]] const CellSet& cells(Role role) const {
    return cells_[static_cast<std::size_t>(role)];
  }
  // Sets `into` to all the cells that have one of these roles.
  void gather(RoleSet wanted, CellSet& into) const;
  [[nodiscard]] const CellSets& sets() const { return sets_; }
  // The most diamonds that could still be collected.
  [[nodiscard]] std::int64_t most_diamonds() const;
  [[nodiscard]] bool can_mill_boulders() const;
  [[nodiscard]] bool can_ripen_amoeba() const {
    return count(Role::amoeba) > 0 && yields_[Element::amoeba] > 0;
  }
  // Hashes of where the boulders and boxes are, and of every cell.
  [[nodiscard]] std::uint64_t layout() const { return layout_; }
  [[nodiscard]] std::uint64_t grid() const { return grid_; }

  [[nodiscard]] const CellSet& reach() const { return reach_; }
  [[nodiscard]] bool in_reach(Spot at) const { return sets_.has(reach_, at); }
  [[nodiscard]] int cells_in_reach() const { return cells_in_reach_; }
  // By depth. The last depth is for all that are deeper, or were not needed.
  [[nodiscard]] const std::array<int, depths>& diamonds() const { return diamonds_; }
  [[nodiscard]] const std::array<int, depths>& butterflies() const { return butterflies_; }
  [[nodiscard]] int exit_depth() const { return exit_depth_; }

 private:
  void tally(Spot at, Element element, int change);
  void take_census();
  void sound_depths();

  const Walker& walker_;
  CellSets sets_;
  ByElement<std::int64_t> yields_;
  ByElement<std::int64_t> yields_without_wall_;

  Board counted_;
  std::array<int, role_count> counts_{};
  std::array<CellSet, role_count> cells_;
  std::int64_t yield_ = 0;
  std::int64_t yield_without_wall_ = 0;
  std::uint64_t layout_ = 0;
  std::uint64_t grid_ = 0;

  std::pair<std::uint64_t, int> last_look_;  // The grid, and the diamonds that were lacking.
  Spot miner_ = nowhere;
  CellSet reach_;
  int cells_in_reach_ = 0;
  std::array<int, depths> diamonds_{};
  std::array<int, depths> butterflies_{};
  int exit_depth_ = 0;

  // Kept only to save allocating them.
  CellSet open_;
  CellSet gems_;
  CellSet boulders_;
  CellSet walls_;
  CellSet deep_;
  std::array<CellSet, 3> rims_;  // What surrounds the cells of the last three depths.
};

}  // namespace rockfall::classic_solver
