#include "app/playing/playing.hpp"

#include <algorithm>
#include <utility>

#include "app/replays/ghosts.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app {
namespace {

using input::Action;

// A direction pressed this soon after the end was meant for the miner, and skips nothing.
constexpr Duration reaction_time = milliseconds(200);
// A win moves on by itself. A death waits, so that its cause can be seen.
constexpr Duration celebration = milliseconds(2500);
// Until the miner has appeared there is nothing to do, so the cave runs this many times as fast.
constexpr int hatching_speedup = 4;
constexpr std::size_t most_actions = 3;  // On a banner.

}  // namespace

Playing::Playing(Session& session, std::unique_ptr<Course> course, play::Run run)
    : session_(session),
      course_(std::move(course)),
      run_(std::move(run)),
      announcer_(session.platform()) {
  offer_help();
  present_cave();
  if (const play::Recording* script = course_->script()) {
    watch(*script);
  }
}

void Playing::press(input::Source source, Action action) {
  if (action == Action::pause && course_->is_test_play()) {
    session_.return_to_editor();
  } else if (action == Action::pause) {
    session_.pause();
  } else if (action == Action::overview) {
    overview_ = !overview_;
  } else if (replay_player_ && action == Action::show_me) {
    stop_watching();
  } else if (replay_player_) {
    replay_player_->press(source, action);
  } else if (action == Action::show_me && run_.attempt().outcome() == Outcome::won) {
    watch(play::recording_of(run_));
  } else if (action == Action::start || assistance_->demonstrating()) {
    proceed();
  } else if (const Direction direction = direction_of(action); direction != Direction::none) {
    press_direction(source, direction);
  } else if (action == Action::snap) {
    if (game().handling().snaps) {
      steering_.press_snap(source);
    }
  } else if (action == Action::share) {
    share(session_, play::recording_of(run_));
  } else if (action == Action::give_up) {
    leave_attempt();
  } else if (assistance_->offers(action)) {
    ask_for_help(source, action);
  }
}

void Playing::press_direction(input::Source source, Direction direction) {
  if (!ended()) {
    steering_.press(source, direction);
  } else if (since_end_ >= reaction_time && run_.terms().undoes && run_.attempt().failed()) {
    // A stray press must not throw away a puzzle that is half solved.
    ask_for_help(source, Action::rewind);
    release(source);
  } else if (since_end_ >= reaction_time) {
    proceed();
  }
}

void Playing::release(input::Source source) {
  if (replay_player_) {
    replay_player_->release(source);
  }
  steering_.release(source);
  if (assistance_->release(source)) {
    steering_.release_all();
  }
}

void Playing::release_all() {
  if (replay_player_) {
    replay_player_->release_all();
  }
  steering_.release_all();
  assistance_->release_all();
}

void Playing::choose(input::Source source, std::size_t action) {
  if (const Prompt shown = prompt(); action < shown.actions.size()) {
    press(source, shown.actions[action]);
  }
}

void Playing::accept_help() {
  format::Save save = session_.saves().save();
  save.accepted_help = true;
  session_.saves().keep(save);
  press({}, asked_for_);
  release({});
}

void Playing::proceed() {
  if (assistance_->demonstrating()) {
    assistance_->stop();
  } else if (ended()) {
    leave_attempt();
  } else {
    waiting_ = false;
  }
}

void Playing::leave_attempt() {
  assistance_->stop();
  if (run_.under_way() && !course_->is_test_play()) {
    session_.replays().keep(run_);
  }
  run_.retry();
  const std::optional<int> lives = run_.lives();
  complete_ = run_.done_with_cave() && !enter_next();
  cheer_new_life(lives);
  keep_records();
  if (run_.over()) {
    session_.director().play(sound::Clip::game_over);
  }
  if (finished()) {
    sum_up();
  } else {
    present_cave();
  }
}

void Playing::sum_up() {
  session_.open_over_run(run_.over() ? screens::game_over : screens::complete);
}

void Playing::skip_cave() {
  run_.skip();
  leave_attempt();
}

void Playing::advance(Duration elapsed) {
  if (replay_player_) {
    replay_player_->advance(elapsed);
  } else if (assistance_->advance(elapsed, steering_)) {
    waiting_ = true;
    pacer_ = {};
  } else if (stopped()) {
    linger(elapsed);
  } else {
    since_end_ += elapsed;
    play(elapsed);
  }
  announcer_.read(cave().name(), banner());
}

void Playing::keep_records() {
  course_->record(run_);
  session_.runs().keep(Flush::later);
}

void Playing::watch(play::Recording recording) {
  assistance_->stop();
  release_all();
  session_.menus().close_all();
  replay_player_ =
      std::make_unique<ReplayPlayer>(std::move(recording), session_.scene(), session_.director());
}

void Playing::stop_watching() {
  if (course_->script() != nullptr) {
    course_->leave_script();
    return;
  }
  replay_player_.reset();
  session_.menus().close_all();
  session_.scene().start(game().view(), run_.number());
  since_end_ = {};
  if (finished()) {
    sum_up();
  } else if (!ended()) {
    session_.pause();
  }
}

const AnyCave& Playing::cave() const {
  return replay_player_ ? replay_player_->recording().cave : run_.attempt().cave();
}

const play::Game& Playing::game() const {
  return replay_player_ ? replay_player_->tape().game() : assistance_->game();
}

int Playing::speed() const {
  return replay_player_ ? replay_player_->speed() : session_.settings().speed;
}

std::optional<Point> Playing::ghost() {
  const bool wanted = session_.settings().ghost || course_->rival() != nullptr;
  if (!ghost_ || !wanted || replay_player_ || assistance_->demonstrating()) {
    return std::nullopt;
  }
  return ghost_->miner_at(run_.attempt().steps());
}

Prompt Playing::prompt() const {
  if (replay_player_) {
    return replay_player_->prompt();
  }
  if (auto from_help = assistance_->prompt()) {
    return std::move(*from_help);
  }
  Prompt usual;
  if (ended()) {
    usual = ending_prompt(run_);
  } else if (waiting_) {
    usual = waiting_prompt(run_, session_.steers_by_arrows());
  }
  course_->reword(usual, run_);
  if (run_.attempt().outcome() == Outcome::won && usual.actions.size() < most_actions) {
    usual.offer("Replay", Action::show_me);
  }
  return usual;
}

void Playing::ask_for_help(input::Source source, Action action) {
  const bool undoing = action == Action::rewind && run_.terms().undoes;
  if (!undoing && !run_.terms().help_is_free && !session_.saves().save().accepted_help) {
    asked_for_ = action;
    session_.open_over_run(screens::first_help);
    return;
  }
  if (!undoing) {
    run_.mark_assisted();
    keep_records();
  }
  steering_.release_all();
  waiting_ = waiting_ || action != Action::hint;
  assistance_->use(source, action);
}

void Playing::offer_help() {
  assistance_ =
      std::make_unique<Assistance>(run_, session_.scene(), session_.director(), run_.proof());
}

bool Playing::enter_next() {
  std::optional<play::NumberedCave> next = course_->cave_after(run_);
  if (next) {
    run_.enter(std::move(*next));
    offer_help();
  }
  return next.has_value();
}

void Playing::present_cave() {
  steering_.release_all();
  assistance_->restart();
  ghost_ = ghost_for(run_.attempt().cave(), *course_, session_.replays());
  pacer_ = {};
  waiting_ = true;
  session_.scene().start(run_.attempt().game().view(), run_.number());
  session_.director().set_music(run_.number());
  session_.director().play(sound::Clip::cave_start);
  announcer_.forget();
  announcer_.read(cave().name(), banner());
}

void Playing::play(Duration elapsed) {
  waiting_ = waiting_ && !steering_.has_fresh_press() && !assistance_->guiding();
  if (waiting_) {
    return;
  }
  const format::Settings& settings = session_.settings();
  if (settings.speed < format::full_speed) {
    run_.mark_assisted();
  }
  // Steering counts the game's time, and the player asked for the delay in real time.
  steering_.set_least_delay(
      milliseconds(settings.repeat_delay_ms * settings.speed / format::full_speed));
  pacer_.add(elapsed);
  // A player who is ahead of the hint's pace hurries it along, so that presses do not pile up.
  if (assistance_->guiding() && steering_.has_fresh_press()) {
    pacer_.add(elapsed);
  }
  while (!stopped() && pacer_.step_due(steering_.has_fresh_press())) {
    if (game().awaits_miner()) {
      steering_.forget_presses();
      step({});
      continue;
    }
    const std::optional<Command> command = assistance_->command(steering_);
    if (!command) {
      pacer_ = {};
      return;
    }
    step(*command);
  }
}

void Playing::step(Command command) {
  events_.clear();
  const bool had_ended = ended();
  const std::optional<int> lives = run_.lives();
  Duration lasted = run_.advance(command, events_);
  cheer_new_life(lives);
  assistance_->after_step(events_);
  View view = game().view();
  if (game().awaits_miner()) {
    lasted = view.tick = std::max(step_length, Duration{lasted.thirds / hatching_speedup});
  }
  pacer_.spend(lasted);
  session_.scene().show(view, events_);
  session_.director().hear(events_, view);
  if (ended()) {
    since_end_ = had_ended ? since_end_ : Duration{};
    keep_records();
    if ((!had_ended || stopped()) && !course_->is_test_play()) {
      session_.replays().keep(run_);
    }
  } else {
    announcer_.hear(events_, view.status);
  }
}

void Playing::linger(Duration elapsed) {
  since_end_ += elapsed;
  if (run_.attempt().outcome() == Outcome::won && since_end_ >= celebration) {
    proceed();
  }
}

void Playing::cheer_new_life(std::optional<int> lives_before) {
  if (run_.lives() > lives_before) {
    session_.director().play(sound::Clip::extra_life);
  }
}

}  // namespace rockfall::app
