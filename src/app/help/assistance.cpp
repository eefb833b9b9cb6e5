#include "app/help/assistance.hpp"

#include <algorithm>
#include <utility>

#include "app/slices.hpp"

namespace rockfall::app {
namespace {

using input::Action;
using solver::Loss;
using solver::Verdict;

constexpr std::size_t moves_shown = 6;
// A shorter search gets no banner, which would only flicker.
constexpr Duration noticeable_thought = milliseconds(250);
// A held undo is a rewind whose steps are moves of this length.
constexpr Duration undone_move = milliseconds(500);

}  // namespace

Assistance::Assistance(play::Run& run, art::Scene& scene, sound::Director& director, Moves proof)
    : run_(run), scene_(scene), director_(director), wins_(std::move(proof)) {}

void Assistance::restart() {
  stop();
  loss_detector_.start(attempt().game());
}

bool Assistance::offers(Action action) const {
  if (attempt().outcome() == Outcome::won) {
    return false;
  }
  const bool solvable = !attempt().game().handling().by_frames;
  switch (action) {
    case Action::hint:
      return solvable && !attempt().failed();
    case Action::rewind:
      return attempt().steps() > 0;
    case Action::jump_back:
      return solvable && attempt().steps() > 0;
    case Action::show_me:
      return !wins_.proof().empty();
    default:
      return false;
  }
}

void Assistance::use(input::Source source, Action action) {
  const bool had_hint = hint_.has_value();
  stop();
  if (action == Action::rewind && run_.terms().undoes) {
    rewinder_.emplace(source, undone_move);
    undo(1);
  } else if (action == Action::rewind) {
    rewinder_.emplace(source, attempt().game().handling().step);
  } else if (action == Action::jump_back) {
    jump_back_search_.emplace(attempt(), wins_);
  } else if (action == Action::show_me) {
    demonstration_.emplace(attempt().cave(), wins_.proof());
    scene_.start(demonstration_->game().view(), run_.number());
  } else if (!had_hint) {
    hint_.emplace(attempt(), wins_);
  }
}

bool Assistance::release(input::Source source) {
  if (!rewinder_ || rewinder_->source() != source) {
    return false;
  }
  rewinder_->release();
  if (run_.terms().undoes) {
    rewinder_.reset();
  }
  return true;
}

void Assistance::release_all() {
  rewinder_.reset();
}

void Assistance::stop() {
  if (demonstration_) {
    scene_.start(attempt().game().view(), run_.number());
  }
  demonstration_.reset();
  hint_.reset();
  jump_back_search_.reset();
  rewinder_.reset();
  thought_ = {};
  jumped_ = false;
}

bool Assistance::advance(Duration elapsed, input::Steering& steering) {
  if (demonstration_) {
    demonstration_->advance(elapsed, scene_, &director_);
    if (demonstration_->finished() || steering.has_fresh_press()) {
      steering.release_all();
      stop();
    }
    return true;
  }
  if (rewinder_) {
    rewind(*rewinder_, elapsed);
    return true;
  }
  if ((hint_ && !hint_->agrees_with(steering)) ||
      (jump_back_search_ && steering.has_fresh_press())) {
    stop();
  }
  if (thinking()) {
    thought_ += elapsed;
    think();
    return true;
  }
  if (!guiding() && attempt().outcome() == Outcome::playing) {
    loss_detector_.search(attempt().game(), spare_slice);
  }
  return false;
}

std::optional<Command> Assistance::command(input::Steering& steering) {
  if (hint_ && guiding()) {
    return hint_->follow(steering);
  }
  const play::Handling handling = attempt().game().handling();
  return handling.by_frames ? steering.next_frame(handling.step, handling.diagonals)
                            : Command{steering.next(handling.step)};
}

void Assistance::after_step(const Events& events) {
  loss_detector_.see(attempt().game(), events);
  if (!guiding() || attempt().outcome() != Outcome::playing) {
    stop();
  }
}

const play::Game& Assistance::game() const {
  return demonstration_ ? demonstration_->game() : attempt().game();
}

HelpView Assistance::view() const {
  HelpView view{.thinking = thinking(),
                .rewinding = rewinder_.has_value() && !run_.terms().undoes,
                .demonstrating = demonstrating(),
                .assisted = run_.assisted(),
                .can_hint = offers(Action::hint),
                .can_rewind = offers(Action::rewind),
                .can_jump_back = offers(Action::jump_back),
                .can_show = offers(Action::show_me),
                .loss = loss()};
  if (!hint_ || hint_->thinking()) {
    return view;
  }
  view.verdict = hint_->verdict();
  if (const play::Plan* plan = hint_->plan()) {
    view.moves = plan->ahead(attempt().game().status().miner, moves_shown);
    view.awaiting_move = plan->due().direction != Direction::none;
    view.waiting = !view.moves.empty() && view.moves.front().after_wait;
  }
  return view;
}

std::optional<Prompt> Assistance::prompt() const {
  if (demonstration_) {
    return demonstration_prompt();
  }
  if (rewinder_) {
    return Prompt{};
  }
  if (thinking()) {
    return thought_ < noticeable_thought ? Prompt{}
                                         : thinking_prompt(jump_back_search_.has_value());
  }
  // Before the first move, the course may have more to say: that the cave can be skipped, say.
  if (loss() != Loss::none && (run_.under_way() || hint_)) {
    return loss_prompt(loss(), run_);
  }
  if (hint_) {
    const bool under_way = guiding() && hint_->plan()->has_moved();
    Prompt prompt = under_way ? Prompt{} : hint_prompt(hint_->verdict());
    for (const Action action : {Action::jump_back, Action::show_me}) {
      if (!offers(action)) {
        prompt.withdraw(action);
      }
    }
    return prompt;
  }
  return jumped_ ? std::optional(jumped_prompt()) : std::nullopt;
}

Loss Assistance::loss() const {
  return attempt().outcome() == Outcome::playing && !guiding() ? loss_detector_.loss() : Loss::none;
}

void Assistance::think() {
  if (hint_) {
    hint_->think(attempt(), wins_);
    if (hint_->verdict() != Verdict::unknown) {
      loss_detector_.learn(hint_->loss());
    }
  } else if (jump_back_search_) {
    if (const auto step = jump_back_search_->run(attempt(), wins_, thinking_slice)) {
      go_back_to(*step);
      scene_.start(attempt().game().view(), run_.number());
      stop();
      jumped_ = wins_.rest_for(attempt()).has_value();
    }
  }
}

void Assistance::rewind(Rewinder& rewinder, Duration elapsed) {
  if (run_.terms().undoes) {
    if (rewinder.advance(elapsed) > 0 && attempt().steps() > 0) {
      undo(rewinder.speed());
    }
    return;
  }
  Steps step = std::max(0, attempt().steps() - rewinder.advance(elapsed));
  if (step < attempt().steps()) {
    // Nobody wants to go back to when the miner was already blown up.
    while (step > 0 && attempt().failed() && attempt().game_at(step).status().miner_gone) {
      --step;
    }
    run_back_to(step, rewinder.speed());
  }
  if (rewinder.finished() || step == 0) {
    stop();
  }
}

void Assistance::undo(int speed) {
  const std::vector<Steps>& walks = attempt().walks();
  run_back_to(walks.size() > 1 ? walks.back() - 1 : 0, speed);
  director_.play(sound::Clip::rewind);
}

void Assistance::run_back_to(Steps step, int speed) {
  const Events undone = attempt().events_since(step);
  go_back_to(step);
  scene_.show_undone(attempt().game().view(), undone, speed);
}

void Assistance::go_back_to(Steps step) {
  if (step < attempt().steps()) {
    run_.rewind_to(step);
    loss_detector_.start(attempt().game());
  }
}

}  // namespace rockfall::app
