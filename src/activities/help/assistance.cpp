#include "activities/help/assistance.hpp"

#include <algorithm>
#include <utility>

#include "activities/common/slices.hpp"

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

Assistance::Assistance(play::Run& run, Presentation& presentation, Moves claimed_win)
    : run_(run), presentation_(presentation), claimed_win_(std::move(claimed_win)) {}

void Assistance::restart() {
  stop();
  loss_detector_.start(attempt().game());
  // A win of a classic cave holds only for the seed that it was found with.
  if (const AnyCave& cave = attempt().cave(); seed_ != cave.seed()) {
    wins_ = play::KnownWins(seed_ ? Moves() : run_.proof());
    seed_ = cave.seed();
    claim_ =
        claimed_win_.empty() ? nullptr : std::make_unique<play::ClaimedWin>(cave, claimed_win_);
    check_claim(thinking_slice);
  }
}

bool Assistance::offers(Action action) const {
  if (attempt().outcome() == Outcome::won) {
    return false;
  }
  switch (action) {
    case Action::hint:
      return !attempt().failed() || thinking();
    case Action::rewind:
    case Action::jump_back:
      return attempt().steps() > 0;
    default:
      return action == Action::show_me;
  }
}

void Assistance::use(input::Source source, Action action) {
  const bool was_busy = hint_ || thinking();
  stop();
  if (action == Action::rewind && run_.terms().undoes) {
    rewinder_.emplace(source, undone_move);
    undo(1);
  } else if (action == Action::rewind) {
    rewinder_.emplace(source, attempt().game().handling().step);
  } else if (action == Action::jump_back) {
    jump_back_search_.emplace(attempt(), wins_);
  } else if (action == Action::show_me) {
    wants_to_show_ = true;
  } else if (!was_busy) {
    hint_.emplace(attempt(), wins_);
    if (guiding()) {
      presentation_.director.play(sound::Clip::hint);
    }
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

void Assistance::stop() {
  hint_.reset();
  jump_back_search_.reset();
  rewinder_.reset();
  wants_to_show_ = false;
  show_search_.reset();
  thought_ = {};
  news_ = News::none;
}

bool Assistance::advance(Duration elapsed, input::Steering& steering) {
  if (rewinder_) {
    rewind(*rewinder_, elapsed);
    return true;
  }
  if (hint_ ? !hint_->agrees_with(steering) : thinking() && steering.has_fresh_press()) {
    stop();
  }
  if (thinking()) {
    thought_ += elapsed;
    think();
    return true;
  }
  return false;
}

void Assistance::use_spare_time(Duration elapsed) {
  if (presentation_.searched) {
    return;
  }
  if (claim_) {
    check_claim(spare_slice);
    presentation_.searched = true;
  } else if (!guiding() && attempt().outcome() == Outcome::playing) {
    // A slow display gets larger slices, so that the warning comes no later.
    const play::Effort steps = std::max<play::Effort>(1, elapsed.thirds / step_length.thirds);
    presentation_.searched = loss_detector_.search(attempt().game(), watching_slice * steps);
  }
}

std::optional<Command> Assistance::command(input::Steering& steering) {
  if (hint_ && guiding()) {
    return hint_->follow(steering);
  }
  if (attempt().game().awaits_miner()) {
    steering.forget_presses();
    return Command{};
  }
  const play::Handling handling = attempt().game().handling();
  return handling.by_frames ? steering.next_frame(handling.step, handling.diagonals)
                            : Command{steering.next(handling.step)};
}

void Assistance::after_step(const Events& events) {
  presentation_.searched = loss_detector_.see(attempt().game(), events) || presentation_.searched;
  if (!guiding() || attempt().outcome() != Outcome::playing) {
    stop();
  }
}

std::optional<Moves> Assistance::take_win_to_show() {
  if (!wants_to_show_ || wins_.from_start().empty()) {
    return std::nullopt;
  }
  stop();
  return wins_.from_start();
}

HelpView Assistance::view() const {
  HelpView view{.thinking = thinking(),
                .rewinding = rewinder_.has_value() && !run_.terms().undoes,
                .loss = loss()};
  if (!hint_ || hint_->thinking()) {
    return view;
  }
  view.verdict = hint_->verdict();
  if (const play::Plan* plan = hint_->plan()) {
    view.moves = plan->ahead();
    view.moves.resize(std::min(view.moves.size(), moves_shown));
    view.awaiting_move = plan->awaits_press();
    view.waiting = !view.moves.empty() && view.moves.front().after_wait;
  }
  return view;
}

std::optional<Prompt> Assistance::prompt() const {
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
    if (!offers(Action::jump_back)) {
      prompt.withdraw(Action::jump_back);
    }
    if (wins_.from_start().empty()) {
      prompt.withdraw(Action::show_me);
    }
    return prompt;
  }
  if (news_ == News::none || attempt().failed()) {
    return std::nullopt;
  }
  return news_ == News::jumped_to_win ? jumped_prompt() : nothing_to_show_prompt();
}

bool Assistance::thinking() const {
  return jump_back_search_ || wants_to_show_ || (hint_ && hint_->thinking());
}

Loss Assistance::loss() const {
  const bool in_play = attempt().outcome() == Outcome::playing && !attempt().failed();
  return in_play && !guiding() ? loss_detector_.loss() : Loss::none;
}

void Assistance::think() {
  if (hint_) {
    hint_->think(attempt(), wins_);
    if (hint_->verdict() != Verdict::unknown) {
      loss_detector_.learn(hint_->loss());
    }
    if (guiding()) {
      presentation_.director.play(sound::Clip::hint);
    }
  } else if (jump_back_search_) {
    if (const auto step = jump_back_search_->run(attempt(), wins_, thinking_slice)) {
      go_back_to(*step);
      presentation_.scene.start(attempt().game().view(), run_.number());
      stop();
      news_ = wins_.rest_for(attempt()) ? News::jumped_to_win : News::none;
    }
  } else if (claim_) {
    check_claim(thinking_slice);
  } else {
    look_for_win_to_show();
  }
}

void Assistance::check_claim(play::Effort slice) {
  if (claim_ && claim_->run(slice)) {
    wins_.add(attempt(), 0, claim_->answer());
    claim_.reset();
  }
}

void Assistance::look_for_win_to_show() {
  if (!show_search_) {
    show_search_ = attempt().game_at(0).search(play::Purpose::verdict);
  }
  if (show_search_->run(thinking_slice)) {
    wins_.add(attempt(), 0, show_search_->answer());
    if (wins_.from_start().empty()) {
      stop();
      news_ = News::nothing_to_show;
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
  presentation_.director.play(sound::Clip::rewind);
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
  presentation_.director.play(sound::Clip::rewind);
}

void Assistance::run_back_to(Steps step, int speed) {
  const Events undone = attempt().events_since(step);
  go_back_to(step);
  presentation_.scene.show_undone(attempt().game().view(), undone, speed);
}

void Assistance::go_back_to(Steps step) {
  if (step < attempt().steps()) {
    run_.rewind_to(step);
    loss_detector_.start(attempt().game());
  }
}

}  // namespace rockfall::app
