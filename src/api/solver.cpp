#include "rockfall/solver.hpp"

#include <algorithm>
#include <memory>

#include "api/cave_access.hpp"
#include "api/game_access.hpp"
#include "format/cave_file.hpp"
#include "play/game.hpp"

namespace rockfall::api {
namespace {

static_assert(agree(Verdict::proven, solver::Verdict::proven) &&
              agree(Verdict::fast, solver::Verdict::fast) &&
              agree(Verdict::lost, solver::Verdict::lost) &&
              agree(Verdict::unknown, solver::Verdict::unknown));

std::vector<Command> public_moves(const Moves& moves) {
  std::vector<Command> commands(moves.size());
  std::ranges::transform(moves, commands.begin(), [](rockfall::Command move) {
    return Command{static_cast<Direction>(move.direction), move.fire, move.give_up};
  });
  return commands;
}

bool proves(const play::Game& game, const Moves& moves) {
  return game.check(moves)->finish().verdict == solver::Verdict::proven;
}

}  // namespace

Solution solve(const Game& game, std::optional<std::int64_t> budget) {
  const play::Game& inner = GameAccess::game(game);
  const std::unique_ptr<play::Search> search =
      budget ? inner.search(solver::Options{.budget = *budget})
             : inner.search(play::Purpose::verdict);
  const solver::Answer& answer = search->finish();
  return {static_cast<Verdict>(answer.verdict), public_moves(answer.moves), answer.nodes};
}

bool is_proof(const Game& game, std::span<const Command> moves) {
  Moves inner(moves.size());
  std::ranges::transform(moves, inner.begin(), inner_command);
  return proves(GameAccess::game(game), inner);
}

std::optional<std::vector<Command>> proof_of(const Cave& cave) {
  const play::Game start(CaveAccess::cave(cave));
  for (const format::Section* replay : format::replays_in(CaveAccess::section(cave))) {
    const Result<Moves> moves = format::read_replay(*replay);
    if (moves && proves(start, *moves)) {
      return public_moves(*moves);
    }
  }
  return std::nullopt;
}

}  // namespace rockfall::api
