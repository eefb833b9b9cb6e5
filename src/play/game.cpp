#include "play/game.hpp"

#include "cave/classic/symbols.hpp"
#include "classic/engine.hpp"
#include "rules/engine.hpp"

namespace rockfall::play {
namespace {

// Under Rockfall's own rules, the miner is there from the start.
bool miner_is_due(const rules::State& /*state*/) {
  return false;
}

bool miner_is_due(const classic::State& state) {
  return classic::awaits_miner(state);
}

classic::Elements elements_of(const rules::State& state) {
  return classic::elements_of_map(map_of(state));
}

Handling handling_of(const rules::State& /*state*/) {
  return {};
}

Handling handling_of(const classic::State& state) {
  return {.step = pace_of(state),
          .by_frames = true,
          .snaps = true,
          .diagonals = state.settings.miner.diagonals,
          .gives_up_at_once = false};
}

}  // namespace

Game::Game(const AnyCave& cave) {
  const classic::Cave* classic = cave.classic();
  state_ = classic != nullptr ? State(classic::start(*classic)) : State(rules::start(*cave.own()));
}

Duration Game::advance(Command command, Events& events) {
  using rules::advance;  // Without this, the member function would hide those of the engines.
  return with_engine(state_, [&](auto& state) { return advance(state, command, events); });
}

bool Game::halted() const {
  return with_engine(state_, [](const auto& state) { return has_halted(state); });
}

bool Game::awaits_miner() const {
  return with_engine(state_, [](const auto& state) { return miner_is_due(state); });
}

Handling Game::handling() const {
  return with_engine(state_, [](const auto& state) { return handling_of(state); });
}

Status Game::status() const {
  return with_engine(state_, [](const auto& state) { return status_of(state); });
}

View Game::view() const {
  return with_engine(state_, [](const auto& state) { return view_of(state); });
}

Map Game::map() const {
  return with_engine(state_, [](const auto& state) { return map_of(state); });
}

classic::Elements Game::elements() const {
  return with_engine(state_, [](const auto& state) { return elements_of(state); });
}

std::uint64_t Game::hash() const {
  return with_engine(state_, [](const auto& state) { return hash_of(state); });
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
