#include "activities/title.hpp"

#include <array>
#include <utility>

namespace rockfall::app {
namespace {

// Far enough apart to show different palettes and themes.
constexpr auto title_caves = std::to_array<CaveId>(
    {{Mode::rockfall, 3}, {Mode::rockfall, 8}, {Mode::rockfall, 13}, {Mode::rockfall, 19}});

}  // namespace

Title::Title(ActivityContext context, play::CaveSupply& supply)
    : context_(context), supply_(supply) {
  uncover();
}

void Title::uncover() {
  shown_.reset();
  context_.presentation.director.set_music(1);
}

bool Title::in_motion(const Menu* menu) const {
  return menu == nullptr || menu->style == MenuStyle::title;
}

void Title::advance(Duration elapsed, const Menu* /*menu*/) {
  if (shown().finished()) {
    shown_.reset();
    turn_ = (turn_ + 1) % title_caves.size();
  }
  shown().advance(elapsed, Playback::Sound::off);
  context_.presentation.scene.advance(elapsed);
}

void Title::draw(art::Canvas& canvas, const Menu* menu) {
  const Size screen = canvas.frame().size;
  shown();
  context_.presentation.scene.draw(
      canvas, {.area = {0, 0, screen.width, screen.height},
               .appearance = context_.preferences.appearance(),
               .fit = art::Fit::cover,
               .budget = in_motion(menu) ? art::paint_at_rest : art::paint_everything});
}

CaveId Title::first_cave() {
  return title_caves.front();
}

CaveId Title::next_cave() const {
  return title_caves[(turn_ + 1) % title_caves.size()];
}

Playback& Title::shown() {
  if (!shown_) {
    generator::Dealt dealt = supply_.take(title_caves[turn_]);
    shown_.emplace(std::move(dealt.cave), std::move(dealt.proof), title_caves[turn_].number,
                   context_.presentation);
  }
  return *shown_;
}

}  // namespace rockfall::app
