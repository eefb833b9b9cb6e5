// Plays a generated cave: it makes one move of its own, and then asks the solver for the rest.
#include <iostream>
#include <rockfall/solver.hpp>

int main() {
  namespace api = rockfall::api;
  const api::Cave cave = api::generate(api::Mode::dash, 1).value();
  api::Game game(cave);
  game.advance({api::Direction::right});
  for (const api::Command command : api::solve(game).moves) {
    game.advance(command);
  }

  for (const std::string& row : game.map()) {
    std::cout << row << '\n';
  }
  const api::Status status = game.status();
  const bool won = status.outcome == api::Outcome::won;
  std::cout << cave.name() << (won ? ": won with " : ": not won, with ") << status.score
            << " points\n";
  return won ? 0 : 1;
}
