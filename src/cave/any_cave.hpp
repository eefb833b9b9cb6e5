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
};

class AnyCave {
 public:
  AnyCave() = default;
  // Implicit, since a cave of either kind is any cave.
  AnyCave(Cave cave) : held_(std::move(cave)) {}
  AnyCave(classic::Cave cave) : held_(std::move(cave)) {}
  bool operator==(const AnyCave&) const = default;

  [[nodiscard]] const std::string& name() const {
    return own() != nullptr ? own()->name : classic()->name;
  }
  [[nodiscard]] Size size() const {
    return own() != nullptr ? own()->cells.size() : classic()->size;
  }
  [[nodiscard]] std::optional<Intermission> intermission() const {
    if (own() != nullptr || !classic()->settings.intermission) {
      return std::nullopt;
    }
    return Intermission{classic()->life_on_entry, classic()->life_on_success};
  }
  // Rules that leave nothing to luck have the seed 0, and take no other.
  [[nodiscard]] std::uint32_t seed() const { return own() != nullptr ? 0 : classic()->seed; }
  void set_seed(std::uint32_t seed) {
    if (auto* cave = std::get_if<classic::Cave>(&held_)) {
      cave->seed = seed;
    }
  }

  // One of the two is null.
  [[nodiscard]] const Cave* own() const { return std::get_if<Cave>(&held_); }
  [[nodiscard]] const classic::Cave* classic() const { return std::get_if<classic::Cave>(&held_); }

 private:
  std::variant<Cave, classic::Cave> held_;
};

}  // namespace rockfall
