#include "activities/watch.hpp"

#include <algorithm>
#include <utility>

#include "play/tally.hpp"

namespace rockfall::app {
namespace {

using input::Action;

constexpr int slowest_replay = format::full_speed / 4;
constexpr int fastest_replay = format::full_speed * 4;

std::string speed_name(int speed) {
  if (speed < format::full_speed) {
    return speed == slowest_replay ? "0.25×" : "0.5×";
  }
  return std::to_string(speed / format::full_speed) + "×";
}

// Such as "1:05".
std::string minutes_of(Duration time) {
  constexpr int minute = 60;
  const std::int64_t seconds = time.thirds / milliseconds(1000).thirds;
  const std::string rest = std::to_string(seconds % minute);
  return std::to_string(seconds / minute) + (rest.size() == 1 ? ":0" : ":") + rest;
}

}  // namespace

Watch::Watch(ActivityContext context, WatchMoves wanted, int par)
    : context_(context),
      wanted_(std::move(wanted)),
      playback_(recording().cave, recording().moves, recording().number, context.presentation),
      announcer_(context.platform),
      par_(par),
      speed_(demonstrating() ? context.preferences.settings().speed : format::full_speed),
      overview_(demonstrating() && wanted_.demonstration->overview) {
  playback_.timeline().read_ahead();
  context_.presentation.director.set_music(recording().number, timeline().game().view().world);
}

void Watch::suspend() {
  repeat_.stop();
  dragger_.reset();
}

void Watch::uncover() {
  playback_.seek(timeline().position());
  context_.presentation.director.set_music(recording().number, timeline().game().view().world);
}

void Watch::press(input::Source source, Action action) {
  if (action == Action::overview) {
    overview_ = !overview_;
  } else if (action == Action::pause) {
    context_.requests.add(Navigation::open_menu);
  } else if (action == Action::show_me || demonstrating()) {
    context_.requests.add(Navigation::leave_activity);
  } else {
    control_replay(source, action);
  }
}

void Watch::pointer(const Pointer& pointer) {
  const input::Source finger{input::Device::finger, pointer.id};
  const CavePanel& panel = context_.presentation.panel;
  const bool down = pointer.phase == PointerPhase::down;
  if (pointer.phase == PointerPhase::up || pointer.phase == PointerPhase::cancel) {
    release(finger);
  } else if (down ? panel.layout().track.contains(pointer.at) : dragger_ == finger) {
    constexpr float half = 0.5F;
    const float share = art::share_at(panel.layout(), pointer.at.x);
    dragger_ = finger;
    playback_.seek(static_cast<Steps>((share * static_cast<float>(timeline().length())) + half));
  } else if (const auto action = panel.action_at(pointer.at, prompt()); down && action) {
    press(finger, *action);
  } else if (down && (demonstrating() || (!timeline().at_end() &&
                                          art::box_of(panel.layout().cave).contains(pointer.at)))) {
    press(finger, Action::start);
  }
}

void Watch::release(input::Source source) {
  repeat_.release(source);
  if (dragger_ == source) {
    dragger_.reset();
  }
}

void Watch::advance(Duration elapsed, const Menu* /*menu*/) {
  const Duration in_cave = slow_motion_.slowed(elapsed, speed_);
  playback_.timeline().read_ahead();
  if (repeat_.held()) {
    if (const Direction way = repeat_.advance(elapsed); way != Direction::none) {
      skip(way);
    }
  } else if (!held_ && !dragger_) {
    playback_.advance(in_cave, Playback::Sound::on);
  }
  context_.presentation.panel.advance(in_cave);
  announcer_.read(recording().cave.name(), prompt().banner);
  if (demonstrating() && playback_.finished()) {
    context_.requests.add(Navigation::leave_activity);
  }
}

void Watch::draw(art::Canvas& canvas, const Menu* menu) {
  PanelModel model = demonstrating() ? *wanted_.demonstration : replay_panel();
  model.hud.status = timeline().game().status();
  model.hud.moves = play::tally_of(recording(), timeline()).moves;
  model.prompt = prompt();
  model.prompt_hidden = menu != nullptr;
  model.overview = overview_;
  context_.presentation.budget(model, running(), menu != nullptr);
  context_.presentation.panel.draw(canvas, std::move(model), context_.preferences);
}

Prompt Watch::prompt() const {
  if (demonstrating()) {
    return demonstration_prompt();
  }
  if (!timeline().at_end() || dragger_) {
    return {};
  }
  return replay_ended_prompt(play::tally_of(recording(), timeline()));
}

void Watch::control_replay(input::Source source, Action action) {
  if (action == Action::give_up || (action == Action::start && timeline().at_end())) {
    playback_.seek(0);
    held_ = false;
  } else if (action == Action::start) {
    held_ = !held_;
  } else if (action == Action::up || action == Action::down) {
    speed_ =
        std::clamp(action == Action::up ? speed_ * 2 : speed_ / 2, slowest_replay, fastest_replay);
  } else if (action == Action::left || action == Action::right || action == Action::rewind) {
    const Direction way = action == Action::right ? Direction::right : Direction::left;
    repeat_.press(source, way, {});
    skip(way);
  }
}

// A replay that is held goes by ticks, so that each fall can be studied.
void Watch::skip(Direction way) {
  constexpr Duration usual_skip = milliseconds(2000);
  constexpr Steps most_skips = 40;  // To cross a long replay.
  const play::Game& game = timeline().game();
  const Duration step = std::max(game.handling().step, step_length);
  const Duration span = held_ ? game.view().tick : usual_skip;
  const Steps least = held_ ? 1 : std::max(1, timeline().length() / most_skips);
  const Steps steps = std::max(static_cast<Steps>(span.thirds / step.thirds), least);
  playback_.seek(timeline().position() + (offset(way).x * steps));
}

PanelModel Watch::replay_panel() const {
  const Steps position = timeline().position();
  const Steps length = timeline().length();
  PanelModel model{.hud = {.score = timeline().game().status().score,
                           .cave_label = recording().cave.name(),
                           .badge = recording().assisted ? "Assisted replay" : "Replay",
                           .par = par_},
                   .buttons = {art::Button::menu}};
  model.hud.replay_bar = {
      .share = static_cast<float>(position) / static_cast<float>(std::max(length, 1)),
      .running = running(),
      .time = minutes_of(timeline().moment_at(position).time) + " / " +
              minutes_of(timeline().moment_at(length).time),
      .speed = speed_name(speed_)};
  if (const std::optional<int> moves = play::tally_of(recording(), timeline()).moves) {
    model.hud.replay_bar->time = "Move " + std::to_string(*moves);
  }
  model.hud.button(art::Button::slower).usable = speed_ > slowest_replay;
  model.hud.button(art::Button::faster).usable = speed_ < fastest_replay;
  return model;
}

}  // namespace rockfall::app
