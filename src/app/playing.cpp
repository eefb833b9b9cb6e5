#include "app/playing.hpp"

#include <algorithm>
#include <utility>

#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app {
namespace {

using input::Action;

// A direction pressed this soon after the end was meant for the miner, and skips nothing.
constexpr Duration reaction_time = milliseconds(200);
// A win moves on by itself. A death waits, so that its cause can be seen.
constexpr Duration celebration = milliseconds(2500);
constexpr int short_of_time = 10;  // Seconds.
// Until the miner has appeared there is nothing to do, so the cave runs this many times as fast.
constexpr int hatching_haste = 4;
constexpr std::size_t most_actions = 3;  // On a banner.

}  // namespace

Playing::Playing(Session& session, std::unique_ptr<Course> course, play::Run run)
    : session_(session), course_(std::move(course)), run_(std::move(run)) {
  offer_help();
  present_cave();
  if (const Moves* script = course_->script()) {
    watch({run_.attempt().cave(), *script, run_.number()});
  }
}

void Playing::press(input::Holder holder, Action action) {
  if (action == Action::pause && course_->is_trial()) {
    session_.return_to_editor();
  } else if (action == Action::pause) {
    session_.pause();
  } else if (action == Action::overview) {
    overview_ = !overview_;
  } else if (transport_ && action == Action::show_me) {
    stop_watching();
  } else if (transport_) {
    transport_->press(holder, action);
  } else if (action == Action::show_me && run_.attempt().outcome() == Outcome::won) {
    watch(play::recording_of(run_));
  } else if (action == Action::start || assistance_->demonstrating()) {
    proceed();
  } else if (const Direction direction = direction_of(action); direction != Direction::none) {
    if (!ended()) {
      steering_.press(holder, direction);
    } else if (since_end_ >= reaction_time && run_.terms().undoes && run_.attempt().failed()) {
      // A stray press must not throw away a puzzle that is half solved.
      ask_for_help(holder, Action::rewind);
      release(holder);
    } else if (since_end_ >= reaction_time) {
      proceed();
    }
  } else if (action == Action::snap) {
    if (game().handling().snaps) {
      steering_.press_snap(holder);
    }
  } else if (action == Action::share) {
    share(session_, play::recording_of(run_));
  } else if (action == Action::give_up) {
    retry();
  } else if (assistance_->offers(action)) {
    ask_for_help(holder, action);
  }
}

void Playing::release(input::Holder holder) {
  if (transport_) {
    transport_->release(holder);
  }
  steering_.release(holder);
  if (assistance_->release(holder)) {
    steering_.release_all();
  }
}

void Playing::release_all() {
  if (transport_) {
    transport_->release_all();
  }
  steering_.release_all();
  assistance_->release_all();
}

void Playing::choose(input::Holder holder, std::size_t action) {
  if (const Prompt shown = prompt(); action < shown.actions.size()) {
    press(holder, shown.actions[action]);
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
    retry();
  } else {
    waiting_ = false;
  }
}

void Playing::retry() {
  assistance_->stop();
  if (run_.under_way() && !course_->is_trial()) {
    session_.replays().keep(run_);
  }
  run_.retry();
  complete_ = run_.done_with_cave() && !enter_next();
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
  retry();
}

void Playing::advance(Duration elapsed) {
  if (transport_) {
    transport_->advance(elapsed);
  } else if (assistance_->advance(elapsed, steering_)) {
    waiting_ = true;
    pacer_ = {};
  } else if (stopped()) {
    linger(elapsed);
  } else {
    since_end_ += elapsed;
    play(elapsed);
  }
  announce_news();
}

void Playing::keep_records() {
  course_->record(run_);
  session_.runs().keep(Haste::in_passing);
}

void Playing::watch(play::Recording recording) {
  assistance_->stop();
  release_all();
  session_.menus().close_all();
  transport_ =
      std::make_unique<Transport>(std::move(recording), session_.scene(), session_.director());
}

void Playing::stop_watching() {
  if (course_->script() != nullptr) {
    course_->leave_script();
    return;
  }
  transport_.reset();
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
  return transport_ ? transport_->tape().recording().cave : run_.attempt().cave();
}

const play::Game& Playing::game() const {
  return transport_ ? transport_->tape().game() : assistance_->game();
}

int Playing::speed() const {
  return transport_ ? transport_->speed() : session_.settings().speed;
}

std::optional<Point> Playing::ghost() {
  const bool wanted = session_.settings().ghost || course_->rival() != nullptr;
  if (!ghost_ || !wanted || transport_ || assistance_->demonstrating()) {
    return std::nullopt;
  }
  return ghost_->place_at(run_.attempt().steps());
}

Prompt Playing::prompt() const {
  if (transport_) {
    return transport_->prompt();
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
    usual.banner.actions.emplace_back("Replay");
    usual.actions.push_back(Action::show_me);
  }
  return usual;
}

void Playing::ask_for_help(input::Holder holder, Action action) {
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
  assistance_->use(holder, action);
}

void Playing::offer_help() {
  assistance_ =
      std::make_unique<Assistance>(run_, session_.scene(), session_.director(), run_.proof());
}

bool Playing::enter_next() {
  std::optional<play::Stage> next = course_->stage_after(run_);
  if (next) {
    run_.enter(std::move(*next));
    offer_help();
  }
  return next.has_value();
}

void Playing::present_cave() {
  steering_.release_all();
  assistance_->restart();
  summon_ghost();
  pacer_ = {};
  waiting_ = true;
  session_.scene().start(run_.attempt().game().view(), run_.number());
  session_.director().set_music(run_.number());
  session_.director().play(sound::Clip::cave_start);
  announced_.clear();
  announce_news();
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

void Playing::summon_ghost() {
  const AnyCave& cave = run_.attempt().cave();
  ghost_.reset();
  if (const Moves* rival = course_->rival()) {
    ghost_.emplace(cave, *rival);
  } else if (auto best = session_.replays().find(play::identity_of(cave), Take::best)) {
    // Some classic caves are laid out afresh for each seed, and a ghost would walk through walls.
    if (play::Game(best->recording.cave).map() == play::Game(cave).map()) {
      ghost_.emplace(best->recording.cave, std::move(best->recording.moves));
    }
  }
}

void Playing::step(Command command) {
  events_.clear();
  const bool had_ended = ended();
  Duration lasted = run_.advance(command, events_);
  assistance_->after_step(events_);
  View view = game().view();
  if (game().awaits_miner()) {
    lasted = view.tick = std::max(step_length, Duration{lasted.thirds / hatching_haste});
  }
  pacer_.spend(lasted);
  session_.scene().show(view, events_);
  session_.director().hear(events_, view);
  if (ended()) {
    since_end_ = had_ended ? since_end_ : Duration{};
    keep_records();
    if ((!had_ended || stopped()) && !course_->is_trial()) {
      session_.replays().keep(run_);
    }
  } else if (std::ranges::count(events_, EventKind::exit_opened, &Event::kind) > 0) {
    session_.platform().announce("The exit is open");
  } else if (view.status.seconds_left == short_of_time &&
             std::ranges::count(events_, EventKind::clock, &Event::kind) > 0) {
    session_.platform().announce(std::to_string(short_of_time) + " seconds left");
  }
}

void Playing::linger(Duration elapsed) {
  since_end_ += elapsed;
  if (run_.attempt().outcome() == Outcome::won && since_end_ >= celebration) {
    proceed();
  }
}

void Playing::announce_news() {
  const art::Banner shown = banner();
  if (shown.title != announced_ && !shown.title.empty()) {
    session_.platform().announce(cave().name() + ". " + shown.title + ". " + shown.text);
  }
  announced_ = shown.title;
}

}  // namespace rockfall::app
