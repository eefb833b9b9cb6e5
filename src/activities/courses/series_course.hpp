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
  [[nodiscard]] std::optional<CaveId> cave_to_deal(const play::Run& run) const override {
    return CaveId{mode(), number_after(run)};
  }

 protected:
  // After the last cave comes the first.
  static CaveNumber number_after(const play::Run& run) {
    return run.number() == limits::cave_number ? 1 : run.number() + 1;
  }
  // A run from a cave that the player has not reached is practice.
  play::Run begin_on(play::Terms terms) {
    terms.practice = first_.number > saves_.save().record(mode()).reached;
    return play::Run(dealt(first_), terms);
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
