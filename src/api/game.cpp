#include "rockfall/game.hpp"

#include "api/cave_access.hpp"
#include "api/game_access.hpp"

namespace rockfall::api {
namespace {

static_assert(agree(Direction::none, rockfall::Direction::none) &&
              agree(Direction::left, rockfall::Direction::left) &&
              agree(Direction::up, rockfall::Direction::up) &&
              agree(Direction::right, rockfall::Direction::right) &&
              agree(Direction::down, rockfall::Direction::down) &&
              agree(Direction::up_left, rockfall::Direction::up_left) &&
              agree(Direction::up_right, rockfall::Direction::up_right) &&
              agree(Direction::down_right, rockfall::Direction::down_right) &&
              agree(Direction::down_left, rockfall::Direction::down_left));
static_assert(agree(Outcome::playing, rockfall::Outcome::playing) &&
              agree(Outcome::won, rockfall::Outcome::won) &&
              agree(Outcome::dead, rockfall::Outcome::dead) &&
              agree(Outcome::timeout, rockfall::Outcome::timeout));

}  // namespace

Game::Game(const Cave& cave)
    : data_(std::make_unique<Data>(Data{play::Game(CaveAccess::cave(cave))})) {}

Game::Game(const Game& other) : data_(std::make_unique<Data>(*other.data_)) {}

Game& Game::operator=(const Game& other) {
  *data_ = *other.data_;
  return *this;
}

Game::~Game() = default;

Duration Game::advance(Command command) {
  Events unused;
  return Duration(data_->game.advance(inner_command(command), unused).thirds);
}

Status Game::status() const {
  const rockfall::Status status = data_->game.status();
  const Point miner = status.miner + status.origin;
  return {.outcome = static_cast<Outcome>(status.outcome),
          .miner_x = miner.x,
          .miner_y = miner.y,
          .steps = status.steps,
          .diamonds = status.diamonds,
          .quota = status.quota,
          .exit_open = status.exit_open,
          .seconds_left = status.seconds_left,
          .score = status.score};
}

std::vector<std::string> Game::map() const {
  return data_->game.map();
}

std::vector<std::vector<std::string>> Game::elements() const {
  const classic::Elements elements = data_->game.elements();
  std::vector<std::vector<std::string>> names(static_cast<std::size_t>(elements.height()));
  for (const Point at : elements.points()) {
    names[at.y].emplace_back(facts_of(elements[at]).name);
  }
  return names;
}

std::uint64_t Game::hash() const {
  return data_->game.hash();
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it was released as a member.
bool Game::solvable() const {
  return true;
}

}  // namespace rockfall::api
