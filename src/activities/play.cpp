// The course of a run: its caves, attempts and steps, and what is kept of them.
#include "activities/play.hpp"

#include <algorithm>
#include <utility>

#include "activities/common/elements.hpp"

namespace rockfall::app {
namespace {

// A win moves on by itself. A death waits, so that its cause can be seen.
constexpr Duration celebration = milliseconds(2500);
constexpr Duration keeping_gap = milliseconds(2000);
// Until the miner has appeared there is nothing to do, so the cave runs this many times as fast.
constexpr int hatching_speedup = 4;
// The same while the player holds Fast. The steps are the same, so a replay does not show it.
constexpr int fast_speedup = 8;

// A miner who appears within a few steps is shown from the start, and those steps take no time.
std::optional<play::Game> after_quick_hatching(play::Game game) {
  constexpr Steps most_steps = 6;
  Events unheard;
  for (Steps step = game.status().steps; step < most_steps && game.awaits_miner(); ++step) {
    game.advance({}, unheard);
  }
  return game.awaits_miner() ? std::nullopt : std::optional(std::move(game));
}

}  // namespace

Play::Play(ActivityContext context, Storage& storage, play::CaveSupply& supply,
           CoursePointer course, play::Run run, KeptRun kept)
    : context_(context),
      storage_(storage),
      supply_(supply),
      course_(std::move(course)),
      run_(std::move(run)),
      keeper_(storage.documents, std::move(kept)),
      announcer_(context.platform) {
  enter_cave();
  present_attempt();
}

void Play::suspend() {
  steering_.release_all();
  touch_.release_all();
  hurried_by_.reset();
  assistance_->release_all();
  walk_ = {};
  result_waits_ = result_waits_ || result_.has_value();
  keep_records(Flush::now);
}

void Play::uncover() {
  waiting_ = true;
  since_end_ = {};
  pacer_ = {};
  context_.presentation.scene.start(after_quick_hatching(game()).value_or(game()).view(),
                                    run_.number());
  context_.presentation.director.set_music(run_.number(), game().view().world);
}

void Play::advance(Duration elapsed, const Menu* /*menu*/) {
  const Duration in_cave = slow_motion_.slowed(elapsed, context_.preferences.settings().speed);
  if (assistance_->advance(in_cave, steering_)) {
    waiting_ = true;
    pacer_ = {};
    demonstrate_if_ready();
  } else {
    since_end_ += in_cave;
    if (!stopped()) {
      play(in_cave);
    } else if (result_ && since_end_ >= celebration && !result_waits_) {
      leave_attempt();
    }
    assistance_->use_spare_time(elapsed);
  }
  announcer_.read(run_.attempt().cave().name(), prompt().banner);
  context_.presentation.panel.advance(in_cave);
  if (since_kept_ += elapsed; since_kept_ >= keeping_gap) {
    keep_records(Flush::later);
  }
}

void Play::leave_attempt() {
  assistance_->stop();
  if (run_.under_way() && !course_->is_test_play()) {
    storage_.replays.keep(run_, course_->cave_file(run_));
  }
  course_->record(run_);
  if (course_->tries_stand_alone() && !run_.done_with_cave()) {
    start_again();
    return;
  }
  run_.retry();
  const std::optional<int> lives = run_.lives();
  bool complete = false;
  if (run_.done_with_cave()) {
    std::optional<play::NumberedCave> next = course_->cave_after(run_);
    complete = !next;
    if (next) {
      run_.enter(std::move(*next));
      enter_cave();
    }
  }
  cheer_new_life(lives);
  summed_up_ = complete || run_.over();
  keep_records(Flush::later);
  if (run_.over()) {
    context_.presentation.director.play(sound::Clip::game_over);
  }
  if (summed_up_) {
    context_.requests.add(Navigation::open_summary);
  } else {
    present_attempt();
  }
}

void Play::skip_cave() {
  run_.skip();
  leave_attempt();
}

void Play::start_again() {
  run_ = play::Run({run_.attempt().cave(), run_.proof(), run_.number()}, run_.terms());
  summed_up_ = false;
  offer_help();
  present_attempt();
  keep_records(Flush::later);
}

void Play::race_goal(bool racing) {
  course_->race_goal(racing);
  start_again();
}

void Play::leave() {
  course_->record(run_);
  if (summed_up_ || run_.over() || (course_->tries_stand_alone() && ended())) {
    keeper_.forget();
  } else {
    keeper_.leave(run_, course_->bookmark());
  }
}

void Play::enter_cave() {
  offer_help();
  introduction_ = course_->introduction(run_);
  new_elements_.clear();
  if (introduction_) {
    new_elements_ = elements_to_introduce(game(), context_.preferences, storage_.saves.save(),
                                          introduction_->snapping);
  }
}

void Play::offer_help() {
  assistance_ =
      std::make_unique<Assistance>(run_, context_.presentation, course_->claimed_win(run_));
}

void Play::present_attempt() {
  steering_.release_all();
  assistance_->restart();
  walk_ = {};
  hurried_by_.reset();
  overview_ = false;
  find_ghost_and_bests();
  // A run may be resumed at its win.
  result_ =
      run_.attempt().outcome() == Outcome::won ? std::optional(result_of_win()) : std::nullopt;
  result_waits_ = course_->tries_stand_alone();
  uncover();
  context_.presentation.director.play(sound::Clip::cave_start);
  announcer_.forget();
  announcer_.read(run_.attempt().cave().name(), prompt().banner);
}

void Play::play(Duration elapsed) {
  if (steering_.has_fresh_press()) {
    walk_ = {};
  }
  waiting_ = waiting_ && !steering_.has_fresh_press() && !assistance_->guiding();
  if (waiting_) {
    return;
  }
  overview_ = false;
  storage_.safekeeping.end_advice();
  if (game().awaits_miner() || run_.attempt().steps() == 0) {
    begin_attempt();
  }
  const format::Settings& settings = context_.preferences.settings();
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
  // Where nothing else is moving, a press need not wait for a slow frame to run its length.
  const auto earliness = [&] {
    const Duration most = at_rest_ ? std::max(game().handling().step, step_length) : step_length;
    return steering_.has_fresh_press() ? most : Duration{};
  };
  while (!stopped() && pacer_.step_due(earliness())) {
    const std::optional<Command> command =
        walk_.over() ? assistance_->command(steering_) : Command{walk_.next(game().view())};
    if (!command) {
      pacer_ = {};
      return;
    }
    step(*command);
  }
}

void Play::begin_attempt() {
  format::Save save = storage_.saves.save();
  for (const std::string_view element : new_elements_) {
    save.meet(element);
  }
  storage_.saves.keep(save);
  if (!game().awaits_miner() || !after_quick_hatching(game())) {
    return;
  }
  for (Events unheard; game().awaits_miner(); unheard.clear()) {
    run_.advance(
        assistance_->guiding() ? assistance_->command(steering_).value_or(Command{}) : Command{},
        unheard);
    course_->see_step(run_);
    assistance_->after_step(unheard);
  }
  context_.presentation.scene.start(game().view(), run_.number());
  pacer_.spend(game().handling().step);
  at_rest_ = true;
}

void Play::step(Command command) {
  Events events;
  const bool had_ended = ended();
  const std::optional<int> lives = run_.lives();
  Duration lasted = run_.advance(command, events);
  course_->see_step(run_);
  cheer_new_life(lives);
  assistance_->after_step(events);
  walk_.see(events);
  View view = game().view();
  if (hurried_by_ && !ended()) {
    lasted.thirds /= fast_speedup;
    view.tick = std::max(step_length, lasted);
  } else if (game().awaits_miner()) {
    lasted = view.tick = std::max(step_length, Duration{lasted.thirds / hatching_speedup});
  }
  pacer_.spend(lasted);
  at_rest_ = std::ranges::count(events, EventKind::clock, &Event::kind) == std::ssize(events);
  context_.presentation.show(view, events);
  if (!ended()) {
    announcer_.hear(events, view.status);
    if (!course_->is_timed() && !assistance_->guiding()) {
      if (const std::optional<Steps> same_as_now = idle_loop_.see(run_.attempt())) {
        run_.rewind_to(*same_as_now);
      }
    }
  } else if (!had_ended || stopped()) {
    since_end_ = had_ended ? since_end_ : Duration{};
    note_end();
  }
}

void Play::note_end() {
  walk_ = {};
  keep_records(Flush::later);
  if (run_.attempt().outcome() == Outcome::won) {
    last_win_ = recording();
    result_ = result_of_win();
    storage_.safekeeping.ask_browser();
  }
  if (!course_->is_test_play()) {
    storage_.replays.keep(run_, course_->cave_file(run_));
  }
}

// A run whose last life is lost is kept until its summary, since that life can still be rewound.
void Play::keep_records(Flush flush) {
  since_kept_ = {};
  course_->record(run_);
  if (summed_up_) {
    keeper_.forget();
  } else {
    keeper_.keep(run_, course_->bookmark(), flush);
  }
  if (flush == Flush::now) {
    storage_.saves.retry();
  }
}

void Play::cheer_new_life(std::optional<int> lives_before) {
  if (run_.lives() > lives_before) {
    context_.presentation.director.play(sound::Clip::extra_life);
  }
}

}  // namespace rockfall::app
