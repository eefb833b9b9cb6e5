// Designs puzzle N: finds a layout that can be won, and improves it one small change at a time.
#pragma once

#include <optional>

#include "base/assert.hpp"
#include "base/random.hpp"
#include "generator/common/dealt.hpp"
#include "generator/puzzle/brief.hpp"
#include "solver/answer.hpp"

namespace rockfall::generator::puzzle {

class Designer {
 public:
  explicit Designer(CaveNumber number);

  // Tries one more layout, and returns the work that it took.
  solver::Nodes advance();

  [[nodiscard]] const std::optional<Dealt>& dealt() const { return dealt_; }
  [[nodiscard]] int attempts() const { return attempts_; }
  [[nodiscard]] const Grade& grade() const {
    ROCKFALL_ASSERT(dealt_.has_value());
    return best_.grade;
  }

 private:
  struct GradedLayout {
    Layout layout;
    Grade grade;
    int merit = 0;
  };

  int try_layout();
  int conclude();

  CaveNumber number_;
  Brief brief_;
  Random random_;
  Graph graph_;
  std::optional<GradedLayout> current_;  // What this attempt is improving.
  GradedLayout best_;                    // The best of all attempts so far.
  bool has_best_ = false;
  int attempts_ = 1;
  int effort_ = 0;  // Positions examined in this attempt.
  std::optional<Dealt> dealt_;
};

}  // namespace rockfall::generator::puzzle
