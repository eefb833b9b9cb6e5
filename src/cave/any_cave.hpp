// A cave under whichever rules: all that an engine needs to start a game.
#pragma once

#include <string>
#include <utility>
#include <variant>

#include "cave/cave.hpp"
#include "cave/classic/cave.hpp"

namespace rockfall {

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
  // One of the two is null.
  [[nodiscard]] const Cave* own() const { return std::get_if<Cave>(&held_); }
  [[nodiscard]] const classic::Cave* classic() const { return std::get_if<classic::Cave>(&held_); }

 private:
  std::variant<Cave, classic::Cave> held_;
};

}  // namespace rockfall
