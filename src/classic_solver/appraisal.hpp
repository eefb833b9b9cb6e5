// Guesses how near a position is to a win, and says which other positions it is like.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "classic_solver/survey.hpp"

namespace rockfall::classic_solver {

// The scale of both scores: all the diamonds that are needed.
inline constexpr int score_unit = 1024;
inline constexpr int finest_detail = 5;

struct Appraisal {
  bool hopeless = false;
  int progress = 0;  // The diamonds that are held.
  // Those and all that could yet be had, each counted by how easily, and the way to the exit. It
  // rises with preparations that bring no diamond yet, and falls when something is spoilt.
  int promise = 0;
  bool is_committed = false;  // The magic wall is running, so the time to prepare is over.
  std::uint64_t group = 0;    // Equal for positions in which about the same has been achieved.
  std::uint64_t niche = 0;    // Equal for those of a group that are too alike to keep both.
};

// About sixteen times the logarithm to base 2, of a positive number.
int logarithm(int number);

class Appraiser {
 public:
  Appraiser(const Walker& walker, const Survey& survey);

  // Of the position that the survey looked at last. More detail makes more niches.
  Appraisal appraise(int detail);
  // How well placed a boulder there is to fall into a magic wall, up to 255.
  [[nodiscard]] int mill_worth(Spot at) const { return mill_worth_.empty() ? 0 : mill_worth_[at]; }

 private:
  // How many diamonds could be had with each degree of ease. The highest is for one that is in
  // reach.
  using Supply = std::array<int, 33>;

  void map_mills();
  [[nodiscard]] bool is_hopeless() const;
  void add_boulders(Supply& supply) const;
  void add_amoeba(Supply& supply);
  [[nodiscard]] int room_under_sieves() const;
  int worth_of_supply();
  [[nodiscard]] std::uint64_t niche_in(std::uint64_t group, int detail) const;

  const Walker& walker_;
  const Survey& survey_;
  std::vector<std::uint8_t> mill_worth_;
  int shortfall_ = 0;  // By how much the ease of the needed diamonds falls short of the highest.
  int amoeba_openings_ = 0;
  CellSet soft_;
  CellSet amoeba_room_;
};

}  // namespace rockfall::classic_solver
