#include "survey/ticks.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "generator/common/difficulty.hpp"
#include "generator/generator.hpp"
#include "rules/engine.hpp"

namespace rockfall::survey {
namespace {

constexpr int caves_sampled = 8;
constexpr int ticks_to_a_sample = 6;

}  // namespace

TickBenchmark::TickBenchmark(const Terrain& terrain) {
  Random random(1);
  for (int i = 0; i < caves_sampled; ++i) {
    generator::Dealt dealt = generator::generate({terrain.mode, generator::hardest_cave + i});
    if (!terrain.fireflies) {
      std::ranges::replace_if(dealt.cave.cells.values(), is_firefly, Cell::space);
    }
    rules::State state = rules::start(dealt.cave);
    Game game{.model = solver::Model(state)};
    // The board is played alongside, so that it knows of quiet rows only what a search would.
    solver::Board board = solver::board_of(state);
    for (const Command command : dealt.proof) {
      if (state.outcome != Outcome::playing) {
        break;
      }
      if (state.budget + step_length >= state.tick) {
        if (random.below(ticks_to_a_sample) == 0) {
          game.boards.push_back(board);
          game.states.push_back(state);
        }
        game.model.tick(board);
      }
      if (command.direction != Direction::none) {
        game.model.move(board, command.direction);
      }
      rules::advance(state, command, events_);
    }
    games_.push_back(std::move(game));
  }
}

int TickBenchmark::fast() {
  int ticks = 0;
  for (const Game& game : games_) {
    for (const solver::Board& board : game.boards) {
      board_ = board;
      game.model.tick(board_);
      ++ticks;
    }
  }
  return ticks;
}

int TickBenchmark::plain() {
  int ticks = 0;
  for (const Game& game : games_) {
    for (const rules::State& state : game.states) {
      state_ = state;
      events_.clear();
      rules::run_tick(state_, events_);
      ++ticks;
    }
  }
  return ticks;
}

}  // namespace rockfall::survey
