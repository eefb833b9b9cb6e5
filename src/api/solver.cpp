#include "rockfall/solver.hpp"

#include <algorithm>

#include "api/cave_access.hpp"
#include "api/game_access.hpp"
#include "format/cave_file.hpp"
#include "solver/checker.hpp"
#include "solver/solver.hpp"

namespace rockfall::api {
namespace {

static_assert(agree(Verdict::proven, solver::Verdict::proven) &&
              agree(Verdict::fast, solver::Verdict::fast) &&
              agree(Verdict::lost, solver::Verdict::lost) &&
              agree(Verdict::unknown, solver::Verdict::unknown));

// Only for checked moves, which hold no diagonals.
std::vector<Command> public_moves(const Moves& moves) {
  std::vector<Command> commands(moves.size());
  std::ranges::transform(moves, commands.begin(), [](rockfall::Command move) {
    return Command{static_cast<Direction>(move.direction)};
  });
  return commands;
}

}  // namespace

Solution solve(const Game& game, std::optional<std::int64_t> budget) {
  const rules::State* state = GameAccess::game(game).solvable();
  if (state == nullptr) {
    return {};
  }
  const solver::Answer answer =
      solver::solve(*state, {.budget = budget.value_or(solver::default_budget)});
  return {static_cast<Verdict>(answer.verdict), public_moves(answer.moves), answer.nodes};
}

bool is_proof(const Game& game, std::span<const Command> moves) {
  Moves inner(moves.size());
  std::ranges::transform(moves, inner.begin(), inner_command);
  const rules::State* state = GameAccess::game(game).solvable();
  return state != nullptr && solver::check_proof(*state, inner) == solver::Flaw::none;
}

std::optional<std::vector<Command>> proof_of(const Cave& cave) {
  const rockfall::Cave* own = CaveAccess::cave(cave).own();
  if (own == nullptr) {
    return std::nullopt;
  }
  const rules::State start = rules::start(*own);
  for (const format::Section* replay : format::replays_in(CaveAccess::section(cave))) {
    const Result<Moves> moves = format::read_replay(*replay);
    if (moves && solver::check_proof(start, *moves) == solver::Flaw::none) {
      return public_moves(*moves);
    }
  }
  return std::nullopt;
}

}  // namespace rockfall::api
