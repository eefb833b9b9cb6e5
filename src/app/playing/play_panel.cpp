#include "app/playing/play_panel.hpp"

#include <algorithm>

#include "app/playing/button_facts.hpp"
#include "app/session.hpp"

namespace rockfall::app {
namespace {

using art::Button;

// Help is nearest the thumb on a phone, and pause is in the corner elsewhere.
std::vector<Button> buttons_for(bool touch, play::Handling handling) {
  // No cave has both snapping and hints.
  const Button middle = handling.snaps ? Button::snap : Button::hint;
  return touch ? std::vector{Button::rewind, middle, Button::pause}
               : std::vector{Button::pause, middle, Button::rewind};
}

art::Trail trail_of(const HelpView& help) {
  art::Trail trail{.wait = help.waiting};
  for (const play::HintedMove& move : help.moves) {
    trail.moves.push_back(move.direction);
  }
  return trail;
}

art::Banner banner_of(Prompt prompt, Session& session) {
  if (!session.uses_touch()) {
    for (const input::Action action : prompt.actions) {
      prompt.banner.keys.emplace_back(session.legend().cap(action));
    }
  }
  return std::move(prompt.banner);
}

const char* badge_of(const HelpView& help, bool practice) {
  if (help.demonstrating) {
    return "Show me";
  }
  if (help.assisted) {
    return "Assisted";
  }
  return practice ? "Practice" : "";
}

}  // namespace

void PlayPanel::draw(art::Canvas& canvas) {
  art::Scene& scene = session_.scene();
  const art::Appearance appearance = session_.appearance();
  const HelpView help = session_.playing()->help();
  art::LayoutOptions options{
      .screen = canvas.frame().size,
      .pixel_ratio = appearance.pixel_ratio,
      .touch = session_.uses_touch(),
      .left_handed = session_.settings().left_handed,
      .buttons = buttons_for(session_.uses_touch(), session_.playing()->game().handling())};
  if (session_.playing()->replay_player() != nullptr) {
    options.buttons.assign(1, Button::menu);
    options.replay = true;
  }
  scene.draw(canvas, {.area = art::lay_out(options).cave,
                      .appearance = appearance,
                      .fit = session_.playing()->overview() ? art::Fit::whole : art::Fit::follow,
                      .trail = trail_of(help),
                      .rewinding = help.rewinding,
                      .ghost = session_.playing()->ghost()});
  if (!scene.fits_whole_cave()) {
    options.buttons.push_back(Button::overview);
  }
  layout_ = art::lay_out(options);
  hud_.draw(canvas, layout_, hud_model(help), appearance, scene.miner_on_screen());
}

void PlayPanel::pointer(const Pointer& pointer) {
  Playing& playing = *session_.playing();
  if (ReplayPlayer* replay_player = playing.replay_player()) {
    point_at_replay(pointer, *replay_player);
    return;
  }
  const input::Source finger{input::Device::finger, pointer.id};
  if (pointer.phase == PointerPhase::down) {
    if (press_control(pointer)) {
      return;
    }
    if (playing.ended()) {
      // Any touch goes on, as any direction does, unless it just missed something else.
      if (!near_action(pointer.at)) {
        playing.press(finger, input::Action::down);
      }
      return;
    }
  }
  const input::TouchTargets targets{.pad = layout_.pad,
                                    .cave = art::box_of(layout_.cave),
                                    .miner = session_.scene().miner_on_screen(),
                                    .cell_size = session_.scene().cell_size(),
                                    .pixel_ratio = session_.appearance().pixel_ratio,
                                    .diagonals = playing.game().handling().diagonals};
  if (touch_.handle(pointer, targets, playing.steering()) && !playing.ended()) {
    playing.proceed();
  }
  if (pointer.phase == PointerPhase::up || pointer.phase == PointerPhase::cancel) {
    playing.release(finger);
  }
}

void PlayPanel::advance(Duration elapsed) {
  hud_.advance(elapsed);
  const HelpView help = session_.playing()->help();
  if (help.rewinding) {
    session_.director().play(sound::Clip::rewind);
  }
  if (!help.moves.empty() && !hint_shown_) {
    session_.director().play(sound::Clip::hint);
  }
  hint_shown_ = !help.moves.empty();
}

art::HudModel PlayPanel::hud_model(const HelpView& help) const {
  const Playing& playing = *session_.playing();
  const play::Run& run = playing.run();
  art::HudModel model{.status = playing.game().status(),
                      .score = run.score(),
                      .lives = run.lives(),
                      .cave_label = run.attempt().cave().name(),
                      .badge = badge_of(help, run.terms().practice),
                      .score_and_clock = session_.playing()->course().shows_score_and_clock(),
                      .moves = static_cast<int>(run.attempt().walks().size()),
                      .par = run.terms().undoes ? generator::par_of(run.proof()) : 0,
                      .pad_held = touch_.pad_direction(),
                      .pad_centre_held = touch_.pad_centre_held()};
  if (session_.menus().menu() == nullptr) {
    model.banner = banner_of(playing.prompt(), session_);
  }
  if (!help.moves.empty() && !help.waiting) {
    model.pad_hinted = help.moves.front().direction;
  }
  if (const ReplayPlayer* replay_player = session_.playing()->replay_player()) {
    model.score = playing.score();
    model.lives.reset();
    model.par = 0;
    model.cave_label = playing.cave().name();
    model.badge = "Replay";
    model.timeline = replay_player->timeline();
    model.button(Button::slower).usable = replay_player->speed() > slowest_replay;
    model.button(Button::faster).usable = replay_player->speed() < fastest_replay;
  }
  model.button(Button::overview).lit = playing.overview();
  model.button(Button::snap).lit = session_.playing()->steering().snapping();
  model.button(Button::hint) = {.lit = help.thinking || !help.moves.empty(),
                                .usable = help.can_hint};
  model.button(Button::rewind) = {.lit = help.rewinding, .usable = help.can_rewind};
  for (std::size_t i = 0; i < art::button_count && !session_.uses_touch(); ++i) {
    model.buttons[i].key = session_.legend().cap(button_facts[i].action);
  }
  return model;
}

void PlayPanel::point_at_replay(const Pointer& pointer, ReplayPlayer& replay_player) {
  const input::Source finger{input::Device::finger, pointer.id};
  const bool down = pointer.phase == PointerPhase::down;
  if (pointer.phase == PointerPhase::up || pointer.phase == PointerPhase::cancel) {
    replay_player.release(finger);
  } else if (down ? layout_.track.contains(pointer.at) : replay_player.dragged_by(finger)) {
    replay_player.drag(finger, art::share_at(layout_, pointer.at.x));
  } else if (down && !press_control(pointer) && !replay_player.tape().at_end() &&
             art::box_of(layout_.cave).contains(pointer.at)) {
    replay_player.press(finger, input::Action::start);
  }
}

bool PlayPanel::press_control(const Pointer& pointer) {
  const input::Source finger{input::Device::finger, pointer.id};
  if (const auto action = hud_.action_at(pointer.at)) {
    session_.playing()->choose(finger, *action);
    return true;
  }
  for (const art::PlacedButton& placed : layout_.buttons) {
    if (placed.box.contains(pointer.at)) {
      session_.playing()->press(finger, facts_of(placed.button).action);
      return true;
    }
  }
  return false;
}

bool PlayPanel::near_action(Vec at) const {
  constexpr float near_miss = 16;
  return action_boxes().size() > 1 && std::ranges::any_of(action_boxes(), [&](Box box) {
           return box.grown(near_miss * layout_.unit).contains(at);
         });
}

}  // namespace rockfall::app
