// Sizes up a position: what is in it, what the miner can reach, and how near it seems to a win.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "classic_solver/walker.hpp"

namespace rockfall::classic_solver {

// What one restart of the search values, and how finely it tells positions apart.
struct Style {
  int block = 2;  // Positions differ if the miner is in another square of this many cells a side.
  bool by_layout = false;  // They also differ if a boulder or a box lies elsewhere.
};

struct Appraisal {
  bool hopeless = false;
  int score = 0;            // Higher is nearer to a win.
  std::uint64_t group = 0;  // Equal for positions in which about the same has been achieved.
  std::uint64_t niche = 0;  // Equal for those of a group that are too alike to keep both.
};

// The scale of scores. Holding all the diamonds that are needed is worth several times this.
inline constexpr int score_unit = 1024;

class Appraiser {
 public:
  explicit Appraiser(const Walker& walker);

  // Looks at the walker's position. The other functions tell of the one that was looked at last.
  void look();
  [[nodiscard]] Appraisal appraise(Style style) const;

  [[nodiscard]] int count(Role role) const { return counts_[static_cast<std::size_t>(role)]; }
  // Only for the roles of which a cave has few: flies, pickups, devices, boxes, sieves and exits.
  [[nodiscard]] const std::vector<Spot>& places(Role role) const {
    return places_[static_cast<std::size_t>(role)];
  }
  [[nodiscard]] const Paths& reach() const { return reach_; }
  [[nodiscard]] int diamonds_in_reach() const { return diamonds_in_reach_; }
  [[nodiscard]] bool can_reach_exit() const { return exit_distance_ >= 0; }

 private:
  void take_census();
  [[nodiscard]] bool is_hopeless() const;
  [[nodiscard]] int latent_diamonds() const;
  [[nodiscard]] int open_sieves() const;
  [[nodiscard]] int amoeba_openings() const;

  const Walker& walker_;
  Paths reach_;
  ByElement<std::int64_t> yields_;
  ByElement<std::int64_t> yields_without_wall_;

  std::array<int, role_count> counts_{};
  std::array<std::vector<Spot>, role_count> places_;
  std::int64_t most_diamonds_ = 0;  // That could still be collected.
  std::uint64_t layout_ = 0;
  int diamonds_in_reach_ = 0;
  int exit_distance_ = -1;
};

}  // namespace rockfall::classic_solver
