#include "art/cave/renditions.hpp"

#include <algorithm>
#include <utility>

namespace rockfall::art {
namespace {

// A view that is in focus stays so, even if a blast or a retry means overspending by this much.
constexpr PaintWork most_to_stay_sharp = 900'000;

}  // namespace

void Renditions::begin(Canvas& canvas, const Grid<Tile>& tiles, const Style& wanted,
                       PaintWork budget) {
  ++frame_;
  canvas_ = &canvas;
  tiles_ = &tiles;
  palette_ = wanted.palette;
  budget_ = PaintBudget(budget);
  sprites_painted_ = 0;
  stretched_a_sprite_ = false;
  wanted_ = &at_size(wanted.cell);
}

void Renditions::draw_ground(const Shot& shot) {
  const Rect cells = shot.visible_cells();
  if (budget_.left() > most_to_stay_sharp) {
    // With no limit to speak of, nothing need be stretched at all.
    wanted_->terrain.paint(*canvas_, *tiles_, cells, Terrain::Paint::stale, budget_);
  }
  const auto most_for = [&](const Rendition& rendition) {
    return &rendition == shown_ ? std::max(most_to_stay_sharp, budget_.left()) : budget_.left();
  };
  Rendition* ready = makes_ready(*wanted_, cells, most_for(*wanted_)) ? wanted_ : nullptr;
  for (Rendition& other : sizes_) {
    if (ready != nullptr || &other == wanted_ || other.style.palette != palette_) {
      continue;
    }
    // Only being shown counts as use, or this size could not be taken over for one that is to come.
    other.terrain.begin(other.style, tiles_->size());
    if (makes_ready(other, cells, paint_in_play)) {
      ready = &take_up(other, other.style.cell);
    }
  }
  if (ready == nullptr) {
    ready = &draft();
    paint_at_once(*ready, cells, Terrain::Paint::stale);
  }
  ready->terrain.draw(*canvas_, shot);
  shown_ = ready;
}

const PaintedSprite& Renditions::sprite(Look look) {
  if (const PaintedSprite* painted = wanted_->sprites.find(look)) {
    return *painted;
  }
  // The ground may have used up the budget, but a new pose must not wait for ever.
  if ((sprites_painted_++ == 0 && shown_ != &draft_) || !budget_.used_up()) {
    return wanted_->sprites.paint(*canvas_, look, budget_);
  }
  stretched_a_sprite_ = true;
  for (const Rendition& other : sizes_) {
    if (const PaintedSprite* painted =
            other.style.palette == palette_ ? other.sprites.find(look) : nullptr) {
      return *painted;
    }
  }
  SpriteCache& drafts = draft().sprites;
  const PaintedSprite* painted = drafts.find(look);
  return painted != nullptr ? *painted : drafts.paint(*canvas_, look, budget_);
}

bool Renditions::sharpen(const Shot& shot) {
  const bool painted = wanted_->terrain.paint(*canvas_, *tiles_, shot.visible_cells(),
                                              Terrain::Paint::stale, budget_);
  return painted && shown_ == wanted_ && !stretched_a_sprite_;
}

bool Renditions::paint_ahead(const Shot& shot, std::span<const Look> looks) {
  // The camera moves about a cell in six frames, which is time enough for a row of them.
  constexpr int cells_ahead = 2;
  Rendition& rendition = at_size(shot.cell);
  const Rect seen = shot.visible_cells();
  const Rect round = intersection(
      {seen.x - cells_ahead, seen.y - cells_ahead, seen.width + (2 * cells_ahead),
       seen.height + (2 * cells_ahead)},
      {std::min(seen.x, 0), std::min(seen.y, 0), std::max(seen.width, tiles_->width() + 1),
       std::max(seen.height, tiles_->height() + 1)});
  for (const Rect cells : {seen, round}) {
    if (!rendition.terrain.paint(*canvas_, *tiles_, cells, Terrain::Paint::stale, budget_)) {
      return false;
    }
  }
  for (const Look look : looks) {
    if (rendition.sprites.find(look) != nullptr) {
      continue;
    }
    // A sprite cannot be painted in parts, so it needs a frame's whole share.
    if (budget_.left() < paint_in_play) {
      return false;
    }
    rendition.sprites.paint(*canvas_, look, budget_);
  }
  return true;
}

// It takes over the size that has been out of use the longest.
Renditions::Rendition& Renditions::at_size(int cell) {
  const auto same =
      std::ranges::find(sizes_, cell, [](const Rendition& one) { return one.style.cell; });
  return take_up(
      same != sizes_.end() ? *same : *std::ranges::min_element(sizes_, {}, &Rendition::last_used),
      cell);
}

Renditions::Rendition& Renditions::take_up(Rendition& rendition, int cell) {
  if (std::exchange(rendition.last_used, frame_) != frame_) {
    rendition.style = {cell, palette_};
    rendition.terrain.begin(rendition.style, tiles_->size());
    rendition.sprites.begin(rendition.style);
  }
  return rendition;
}

Renditions::Rendition& Renditions::draft() {
  constexpr int coarseness = 4;
  constexpr int largest = 12;
  return take_up(draft_, std::clamp(wanted_->style.cell / coarseness, 1, largest));
}

void Renditions::paint_at_once(Rendition& rendition, Rect cells, Terrain::Paint state) {
  PaintBudget unlimited;
  rendition.terrain.paint(*canvas_, *tiles_, cells, state, unlimited);
  budget_.spend(unlimited.spent());
}

bool Renditions::makes_ready(Rendition& rendition, Rect cells, PaintWork most) {
  const std::optional<PaintWork> work = rendition.terrain.work_to_show(*tiles_, cells);
  if (!work || *work > std::max<PaintWork>(most, 0)) {
    return false;
  }
  if (*work > 0) {
    paint_at_once(rendition, cells, Terrain::Paint::missing);
  }
  return true;
}

}  // namespace rockfall::art
