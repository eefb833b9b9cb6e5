#include "app/backdrop.hpp"

#include <array>
#include <utility>

namespace rockfall::app {
namespace {

// Far enough apart to show different palettes and themes.
constexpr auto shown_caves = std::to_array<CaveId>(
    {{Mode::rockfall, 3}, {Mode::rockfall, 8}, {Mode::rockfall, 13}, {Mode::rockfall, 19}});

CaveId id_of(std::size_t turn) {
  return shown_caves[turn % shown_caves.size()];
}

}  // namespace

void Backdrop::advance(Duration elapsed, art::Scene& scene, play::CaveSupply& supply) {
  if (shown_ && shown_->finished()) {
    shown_.reset();
    ++turn_;
  }
  if (!shown_) {
    generator::Dealt dealt = supply.take(id_of(turn_));
    shown_.emplace(dealt.cave, std::move(dealt.proof));
    scene.start(shown_->game().view(), id_of(turn_).number);
  }
  shown_->advance(elapsed, scene, nullptr);
}

CaveId Backdrop::next_id() const {
  return id_of(turn_ + 1);
}

}  // namespace rockfall::app
