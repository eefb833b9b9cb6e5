#include "app/play_panel.hpp"

#include "app/session.hpp"

namespace rockfall::app {
namespace {

input::Action action_of(art::Button button) {
  return button == art::Button::pause ? input::Action::pause : input::Action::overview;
}

}  // namespace

void PlayPanel::draw(art::Canvas& canvas) {
  art::Scene& scene = session_.scene();
  const art::Appearance appearance = session_.appearance();
  art::LayoutOptions options{.screen = canvas.frame().size,
                             .pixel_ratio = appearance.pixel_ratio,
                             .touch = session_.uses_touch(),
                             .buttons = {art::Button::pause}};
  scene.draw(canvas, {.area = art::lay_out(options).cave,
                      .appearance = appearance,
                      .whole_cave = session_.playing()->overview()});
  if (!scene.fits_whole_cave()) {
    options.buttons.push_back(art::Button::overview);
  }
  layout_ = art::lay_out(options);
  hud_.draw(canvas, layout_, hud_model(), appearance, scene.miner_on_screen());
}

void PlayPanel::pointer(const Pointer& pointer) {
  Playing& playing = *session_.playing();
  if (pointer.phase == PointerPhase::down) {
    if (press_button(pointer)) {
      return;
    }
    if (playing.ended()) {
      // Any touch goes on, as any direction does.
      playing.press({input::Device::finger, pointer.id}, input::Action::down);
      return;
    }
  }
  const input::TouchTargets targets{.pad = layout_.pad,
                                    .cave = art::box_of(layout_.cave),
                                    .miner = session_.scene().miner_on_screen(),
                                    .cell_size = session_.scene().cell_size(),
                                    .pixel_ratio = session_.appearance().pixel_ratio};
  if (touch_.handle(pointer, targets, playing.steering()) && !playing.ended()) {
    playing.proceed();
  }
}

art::HudModel PlayPanel::hud_model() const {
  const Playing& playing = *session_.playing();
  const play::Run& run = playing.run();
  art::HudModel model{.status = run.attempt().game().status(),
                      .score = run.score(),
                      .lives = run.lives(),
                      .cave_label = run.attempt().cave().name,
                      .badge = run.practice() ? "Practice" : "",
                      .pad_held = touch_.pad_direction(),
                      .pad_centre_held = touch_.pad_centre_held()};
  if (session_.menus().menu() == nullptr) {
    model.banner = playing.banner();
  }
  if (playing.overview()) {
    model.lit.push_back(art::Button::overview);
  }
  return model;
}

bool PlayPanel::press_button(const Pointer& pointer) {
  for (const art::PlacedButton& placed : layout_.buttons) {
    if (placed.box.contains(pointer.at)) {
      session_.playing()->press({input::Device::finger, pointer.id}, action_of(placed.button));
      return true;
    }
  }
  return false;
}

}  // namespace rockfall::app
