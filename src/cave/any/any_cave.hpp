// A cave under whichever rules: all that an engine needs to start a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "cave/cave.hpp"
#include "cave/classic/cave.hpp"

namespace rockfall {

// A bonus cave, which is played once and costs no life.
struct Intermission {
  bool life_on_entry = false;
  bool life_on_success = false;

  bool operator==(const Intermission&) const = default;
};

class AnyCave {
 public:
  AnyCave() = default;
  // These are implicit, so that a cave of either kind can be passed where any cave will do.
  AnyCave(Cave cave) : summary_(summary_of(cave)), held_(std::move(cave)) {}
  AnyCave(classic::Cave cave) : summary_(summary_of(cave)), held_(std::move(cave)) {}
  bool operator==(const AnyCave&) const = default;

  [[nodiscard]] const std::string& name() const { return summary_.name; }
  [[nodiscard]] Size size() const { return summary_.size; }
  [[nodiscard]] std::optional<Intermission> intermission() const { return summary_.intermission; }
  // Levels count from 1. Under rules that have no levels, a cave is at level 1 of 1.
  [[nodiscard]] int level() const { return summary_.level; }
  [[nodiscard]] int level_count() const { return summary_.level_count; }
  // Under rules that leave nothing to luck, the seed is always 0.
  [[nodiscard]] std::uint32_t seed() const { return summary_.seed; }
  void set_seed(std::uint32_t seed) {
    if (auto* cave = std::get_if<classic::Cave>(&held_)) {
      cave->seed = summary_.seed = seed;
    }
  }

  // Exactly one of these is not null. They are for the code that reads, writes or starts a cave.
  [[nodiscard]] const Cave* own() const { return std::get_if<Cave>(&held_); }
  [[nodiscard]] const classic::Cave* classic() const { return std::get_if<classic::Cave>(&held_); }

 private:
  // What every kind of cave can say about itself.
  struct Summary {
    std::string name;
    Size size;
    std::optional<Intermission> intermission;
    int level = 1;
    int level_count = 1;
    std::uint32_t seed = 0;

    bool operator==(const Summary&) const = default;
  };

  static Summary summary_of(const Cave& cave) { return {cave.name, cave.cells.size()}; }
  static Summary summary_of(const classic::Cave& cave) {
    const Intermission lives{cave.life_on_entry, cave.life_on_success};
    return {.name = cave.name,
            .size = cave.size,
            .intermission = cave.settings.intermission ? std::optional(lives) : std::nullopt,
            .level = cave.level,
            .level_count = classic::levels,
            .seed = cave.seed};
  }

  Summary summary_;
  std::variant<Cave, classic::Cave> held_;
};

}  // namespace rockfall
