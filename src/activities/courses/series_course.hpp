// What the courses of a mode's numbered caves have in common.
#pragma once

#include <utility>

#include "activities/courses/course.hpp"
#include "cave/limits.hpp"
#include "play/cave_supply.hpp"

namespace rockfall::app {

class SeriesCourse : public Course {
 public:
  SeriesCourse(SaveKeeper& saves, play::CaveSupply& supply, CaveId first)
      : saves_(saves), supply_(supply), first_(first) {}

  [[nodiscard]] std::string name() const override { return std::string(name_of(mode())); }
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override {
    return dealt({mode(), number_after(run)});
  }
  [[nodiscard]] std::vector<CaveId> generated_caves(const play::Run& run) const override {
    return {{mode(), run.number()}, {mode(), number_after(run)}};
  }
  [[nodiscard]] std::optional<Challenge> challenge(const play::Run& run) const override {
    return challenge_in({mode(), run.number()}, saves_.save(), supply_);
  }

 protected:
  // After the last cave comes the first.
  static CaveNumber number_after(const play::Run& run) {
    return run.number() == limits::cave_number ? 1 : run.number() + 1;
  }
  // A run from a cave that the player has not opened is practice.
  play::Run begin_on(play::Terms terms) {
    terms.practice = !is_open(saves_.save(), first_);
    return play::Run(dealt(first_), terms);
  }
  // Adds the best and the marks of the run's present attempt, if that has won.
  void add_win(format::Save& save, const play::Run& run) {
    if (run.attempt().outcome() != Outcome::won) {
      return;
    }
    const CaveId id{mode(), run.number()};
    const play::Tally win = play::tally_of(run);
    const Goals goals = supply_.take_goals(id);
    if (!win.assisted) {
      save.record(mode()).add_time({id.number, win.moves.value_or(win.steps)});
    }
    award_for_best(save, id, goals);
    award(save, id, marks_for(win, goals));
  }
  [[nodiscard]] Mode mode() const { return first_.mode; }
  [[nodiscard]] SaveKeeper& saves() const { return saves_; }

 private:
  play::NumberedCave dealt(CaveId id) {
    generator::Dealt taken = supply_.take(id);
    return {std::move(taken.cave), std::move(taken.proof), id.number};
  }

  SaveKeeper& saves_;
  play::CaveSupply& supply_;
  CaveId first_;
};

}  // namespace rockfall::app
