// Carries each thing smoothly to the cell where the rules have already put it.
#pragma once

#include "art/maths.hpp"
#include "cave/event.hpp"

namespace rockfall::art {

// The step that an event takes. One that leaves by an edge comes in by the opposite one.
Point step_of(const Event& event);

struct Glide {
  Vec start;  // Where it sets out, measured from the thing's cell.
  Duration began;
  float seconds = 1;
  float turns = 0;  // How far it will have rolled when it arrives.
  int identity = 0;
  bool eases = false;
  bool bounces = false;
  Direction fall = Direction::down;  // It bounces against this, and turns as it rolls across it.

  // The offset from the thing's cell to where it is drawn.
  [[nodiscard]] Vec offset(Duration now) const;
  [[nodiscard]] float turns_at(Duration now) const;
};

class Glides {
 public:
  void start(Size cave);
  // A miner that is `leaning` has been seen to start already, and needs no head start.
  void note(const Event& event, const View& view, Duration now, bool leaning = false);
  // Carries a thing back, `speed` times as fast as it came.
  void undo(const Event& event, const View& view, Duration now, int speed);

  [[nodiscard]] const Glide& at(Point cell) const { return glides_[cell]; }

 private:
  Glide& carry(const Event& event, Duration pace, Duration now, Direction gravity);

  Grid<Glide> glides_;
};

}  // namespace rockfall::art
