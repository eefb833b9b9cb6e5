#include "app/playing.hpp"

#include <algorithm>
#include <utility>

#include "app/banners.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "generator/generator.hpp"

namespace rockfall::app {
namespace {

// A direction pressed this soon after the end was meant for the miner, and skips nothing.
constexpr Duration reaction_time = milliseconds(200);
// A win moves on by itself. A death waits, so that its cause can be seen.
constexpr Duration celebration = milliseconds(2500);

}  // namespace

Playing::Playing(Session& session, play::Run run) : session_(session), run_(std::move(run)) {
  present_cave();
}

void Playing::press(input::Holder holder, input::Action action) {
  using input::Action;
  if (const Direction direction = direction_of(action); direction != Direction::none) {
    if (!ended()) {
      steering_.press(holder, direction);
    } else if (since_end_ >= reaction_time) {
      proceed();
    }
  } else if (action == Action::start) {
    proceed();
  } else if (action == Action::give_up) {
    retry();
  } else if (action == Action::pause) {
    session_.pause();
  } else if (action == Action::overview) {
    overview_ = !overview_;
  }
}

void Playing::choose(input::Holder holder, std::size_t /*action*/) {
  press(holder, input::Action::start);
}

HelpView Playing::help() const {
  return {.can_rewind = run_.under_way()};
}

void Playing::proceed() {
  if (ended()) {
    retry();
  } else {
    waiting_ = false;
  }
}

void Playing::retry() {
  if (run_.attempt().outcome() == Outcome::won) {
    run_.enter_next(generator::generate(run_.next_id()).cave);
  } else {
    run_.retry();
  }
  keep_records();
  if (run_.over()) {
    session_.director().play(sound::Clip::game_over);
    session_.open_over_run(screens::game_over);
  } else {
    present_cave();
  }
}

void Playing::advance(Duration elapsed) {
  if (ended()) {
    linger(elapsed);
    return;
  }
  waiting_ = waiting_ && !steering_.has_fresh_press();
  if (waiting_) {
    return;
  }
  pacer_.add(elapsed);
  while (!ended() && pacer_.step_due(steering_.has_fresh_press())) {
    step();
  }
}

void Playing::keep_records() {
  if (run_.practice()) {
    return;
  }
  const CaveId reached = run_.attempt().outcome() == Outcome::won ? run_.next_id() : run_.id();
  format::Save save = session_.saves().save();
  format::Record& record = save.record(reached.mode);
  set_best_score_ = set_best_score_ || run_.score() > record.best_score;
  record.best_score = std::max(record.best_score, run_.score());
  record.reached = std::max(record.reached, reached.number);
  session_.saves().keep(save);
}

art::Banner Playing::banner() const {
  if (ended()) {
    return ending_banner(run_);
  }
  return waiting_ ? waiting_banner(run_, session_.uses_touch()) : art::Banner{};
}

void Playing::present_cave() {
  steering_.release_all();
  pacer_ = {};
  since_end_ = {};
  waiting_ = true;
  session_.scene().start(run_.attempt().game().view(), run_.id().number);
  session_.director().set_music(run_.id().number);
  session_.director().play(sound::Clip::cave_start);
  announce_banner();
}

void Playing::step() {
  events_.clear();
  pacer_.spend(run_.advance({steering_.next(step_length)}, events_));
  const View view = run_.attempt().game().view();
  session_.scene().show(view, events_);
  session_.director().hear(events_, view);
  if (ended()) {
    keep_records();
    announce_banner();
  } else if (std::ranges::count(events_, EventKind::exit_opened, &Event::kind) > 0) {
    session_.platform().announce("The exit is open");
  }
}

void Playing::linger(Duration elapsed) {
  since_end_ += elapsed;
  if (run_.attempt().outcome() == Outcome::won && since_end_ >= celebration) {
    proceed();
  }
}

void Playing::announce_banner() {
  const art::Banner shown = banner();
  session_.platform().announce(run_.attempt().cave().name + ". " + shown.title + ". " + shown.text);
}

}  // namespace rockfall::app
