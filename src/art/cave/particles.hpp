// Dust, chips, sparkles and shake: what events throw into the air.
#pragma once

#include <vector>

#include "art/cave/sprite_placer.hpp"
#include "art/cave/sprites/specks.hpp"
#include "cave/event.hpp"

namespace rockfall::art {

// A handful of specks thrown at once. Lengths are in cells, and times in seconds.
struct Burst {
  Speck speck = Speck::dust;
  int count = 1;
  Vec spread;  // The furthest that they fly, each way.
  float rise = 0;
  float fall = 0;
  float life = 0;
  float first_size = 0;
  float last_size = 0;
};

class Particles {
 public:
  void note(const Event& event, Point miner, Direction gravity = Direction::down);
  void advance(float seconds);
  void draw(SpritePlacer& placer) const;
  // How far the picture is jolted, in cells.
  [[nodiscard]] Vec shake() const;

 private:
  struct Particle {
    const Burst* burst = nullptr;
    Vec start;
    Vec flight;
    float scale = 1;
    float age = 0;    // From 0 to 1.
    float delay = 0;  // Seconds until it appears.
  };

  void throw_out(const Burst& burst, Vec place, float delay = 0);
  void blast(Vec place);
  void celebrate(Vec place);
  void land(const Event& event, Point miner);
  void note_later_kinds(const Event& event);
  void jolt(float strength) { shake_strength_ = std::max(shake_strength_, strength); }

  std::vector<Particle> particles_;
  Direction gravity_ = Direction::down;  // As it was at the last event.
  std::uint16_t thrown_ = 0;
  float shake_strength_ = 0;
  float glare_ = 0;  // Seconds until another blast may be bright.
};

}  // namespace rockfall::art
