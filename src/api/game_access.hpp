// The data behind a public `Game`, for the files that implement the public headers.
#pragma once

#include "play/game.hpp"
#include "rockfall/game.hpp"

namespace rockfall::api {

// The public enumerations are frozen, so casts hold only while the inner ones agree.
template <typename Public, typename Inner>
constexpr bool agree(Public outer, Inner inner) {
  return static_cast<int>(outer) == static_cast<int>(inner);
}

constexpr rockfall::Command inner_command(Command command) {
  return {.direction = static_cast<rockfall::Direction>(command.direction),
          .fire = command.fire,
          .give_up = command.give_up};
}

struct Game::Data {
  play::Game game;
};

struct GameAccess {
  static const play::Game& game(const Game& face) { return face.data_->game; }
};

}  // namespace rockfall::api
