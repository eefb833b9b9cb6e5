#include "play/game.hpp"

#include "classic/engine.hpp"
#include "rules/engine.hpp"

namespace rockfall::play {

// An engine is a state and the functions called here, found in the state's own namespace.

Game::Game(const AnyCave& cave) {
  if (const Cave* own = cave.own()) {
    state_ = rules::start(*own);
  } else {
    state_ = classic::start(*cave.classic());
  }
}

Duration Game::advance(Command command, Events& events) {
  using rules::advance;
  return std::visit([&](auto& state) { return advance(state, command, events); }, state_);
}

bool Game::halted() const {
  return std::visit([](const auto& state) { return has_halted(state); }, state_);
}

bool Game::awaits_miner() const {
  const auto* state = std::get_if<classic::State>(&state_);
  return state != nullptr && classic::awaits_miner(*state);
}

Handling Game::handling() const {
  const auto* state = std::get_if<classic::State>(&state_);
  if (state == nullptr) {
    return {};
  }
  return {.step = pace_of(*state),
          .by_frames = true,
          .snaps = true,
          .diagonals = state->settings.miner.diagonals,
          .gives_up_at_once = false};
}

Status Game::status() const {
  return std::visit([](const auto& state) { return status_of(state); }, state_);
}

View Game::view() const {
  return std::visit([](const auto& state) { return view_of(state); }, state_);
}

Map Game::map() const {
  return std::visit([](const auto& state) { return map_of(state); }, state_);
}

std::uint64_t Game::hash() const {
  return std::visit([](const auto& state) { return hash_of(state); }, state_);
}

Game replay(const AnyCave& cave, const Moves& moves) {
  Game game(cave);
  Events events;
  for (const Command command : moves) {
    if (game.halted()) {
      break;
    }
    events.clear();
    game.advance(command, events);
  }
  return game;
}

}  // namespace rockfall::play
