// What each key, button and touch does during a run.
#include "activities/play.hpp"

namespace rockfall::app {
namespace {

// A direction that is pressed this soon after the end was meant for the miner.
constexpr Duration still_steering = milliseconds(1000);

}  // namespace

using input::Action;

void Play::press(input::Source source, Action action) {
  Requests& requests = context_.requests;
  if (action == Action::pause) {
    requests.add(course_->is_test_play() ? Navigation::leave_activity : Navigation::open_menu);
  } else if (action == Action::overview) {
    overview_ = !overview_ && !context_.presentation.scene.fits_whole_cave();
    if (overview_) {
      // The cave waits, and the next move both ends the overview and goes on.
      waiting_ = true;
      steering_.release_all();
    }
  } else if (action == Action::show_me && run_.attempt().outcome() == Outcome::won) {
    requests.add(WatchMoves{recording(), true});
  } else if (run_.attempt().outcome() == Outcome::won && course_->tries_stand_alone() &&
             (action == Action::give_up || (action == Action::hint && course_->is_timed()))) {
    // There is nothing left to hint at, so that control offers the goal's ghost.
    race_goal(action == Action::hint || course_->rival() != nullptr);
  } else if (action == Action::start) {
    proceed();
  } else if (const Direction direction = direction_of(action); direction != Direction::none) {
    press_direction(source, direction);
  } else if (action == Action::snap) {
    if (game().handling().snaps) {
      steering_.press_snap(source);
    }
  } else if (action == Action::fast) {
    hurry(source);
  } else if (action == Action::share) {
    waiting_ = true;  // So that coming back does not drop the player into a moving cave.
    requests.add(ShareCave{recording()});
  } else if (action == Action::give_up) {
    leave_attempt();
  } else if (assistance_->offers(action)) {
    ask_for_help(source, action);
  }
}

void Play::pointer(const Pointer& pointer) {
  const CavePanel& panel = context_.presentation.panel;
  const input::Source finger{input::Device::finger, pointer.id};
  if (pointer.phase == PointerPhase::down) {
    if (const std::optional<Action> action = panel.action_at(pointer.at, prompt())) {
      press(finger, *action);
      return;
    }
    if (ended()) {
      // Any touch goes on, as any direction does, unless it just missed something else.
      if (!panel.near_action(pointer.at)) {
        press(finger, Action::down);
      }
      return;
    }
  }
  const art::Scene& scene = context_.presentation.scene;
  const input::TouchTargets targets{.pad = panel.layout().pad,
                                    .cave = art::box_of(panel.layout().cave),
                                    .miner = scene.miner_on_screen(),
                                    .cell_size = scene.cell_size(),
                                    .pixel_ratio = context_.preferences.appearance().pixel_ratio,
                                    .diagonals = game().handling().diagonals};
  if (touch_.handle(pointer, targets, steering_) && !ended()) {
    proceed();
  } else if (const std::optional<Point> tapped = touch_.tapped(); tapped && !ended()) {
    walk_to(*tapped);
  }
  if (pointer.phase == PointerPhase::up || pointer.phase == PointerPhase::cancel) {
    release(finger);
  }
}

void Play::release(input::Source source) {
  steering_.release(source);
  if (hurried_by_ == source) {
    hurried_by_.reset();
  }
  if (assistance_->release(source)) {
    steering_.release_all();
  }
}

void Play::accept_help(Action wanted) {
  format::Save save = storage_.saves.save();
  save.accepted_help = save.accepted_help || !run_.terms().help_is_free;
  storage_.saves.keep(save);
  press({}, wanted);
  release({});
}

bool Play::help_is_accepted() const {
  return run_.terms().help_is_free || storage_.saves.save().accepted_help;
}

void Play::press_direction(input::Source source, Direction direction) {
  if (!ended()) {
    steering_.press(source, direction);
    return;
  }
  // Only a deliberate press leaves a result, or the last life, which can still be rewound.
  const bool shows_result = course_->tries_stand_alone() && !run_.attempt().failed();
  if (since_end_ < still_steering || run_.over() || shows_result) {
    return;
  }
  if (run_.terms().undoes && run_.attempt().failed()) {
    // A stray press must not throw away a puzzle that is half solved.
    ask_for_help(source, Action::rewind);
    release(source);
  } else {
    leave_attempt();
  }
}

// The tap has also pressed the direction towards it, which stands unless there is a way to walk.
void Play::walk_to(Point from_miner) {
  if (!run_.terms().undoes || assistance_->guiding() || distance({}, from_miner) < 2) {
    return;
  }
  const View view = game().view();
  walk_ = play::Walk(view, view.status.miner + from_miner);
  if (!walk_.over()) {
    steering_.forget_presses();
    waiting_ = false;
  }
}

void Play::ask_for_help(input::Source source, Action action) {
  const bool is_help = action != Action::rewind || !run_.terms().undoes;
  if (is_help && !help_is_accepted()) {
    waiting_ = true;  // So that declining does not drop the player back into a moving cave.
    context_.requests.add(AskAboutHelp{action});
    return;
  }
  if (is_help) {
    run_.mark_assisted();
    keep_records(Flush::later);
  }
  steering_.release_all();
  walk_ = {};
  waiting_ = waiting_ || action != Action::hint;
  assistance_->use(source, action);
  demonstrate_if_ready();
}

void Play::hurry(input::Source source) {
  if (game().handling().by_frames && !ended()) {
    hurried_by_ = source;
    waiting_ = false;
  }
}

void Play::proceed() {
  if (ended()) {
    leave_attempt();
  } else {
    waiting_ = false;
  }
}

}  // namespace rockfall::app
