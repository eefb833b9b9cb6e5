#include "classic/amoeba.hpp"

#include <algorithm>
#include "classic/blasts.hpp"

namespace rockfall::classic {
namespace {

void live(Frame& frame, Spot at, Colony& colony, ColonyTally& tally, const AmoebaRules& rules) {
  if (colony.state == AmoebaState::overgrown || colony.state == AmoebaState::smothered) {
    frame.board.write(at,
                      colony.state == AmoebaState::overgrown ? rules.overgrown : rules.smothered);
    return;
  }
  if (!tally.has_room && frame.board.any_neighbour_has(at, trait::soft)) {
    tally.has_room = true;
    colony.state = AmoebaState::growing;
  }
  if (colony.state == AmoebaState::growing &&
      frame.state.random.chance(colony.is_fast ? rules.fast_chance : rules.slow_chance)) {
    if (const Spot next = frame.board.beside(at, frame.pick_way());
        frame.board.has(next, trait::soft)) {
      frame.grow(at, next, frame.board.element(at));
    }
  }
}

void spread_second_amoeba(Frame& frame, Spot at) {
  const auto meets_first = [&](Direction way) {
    return frame.board.holds(frame.board.beside(at, way), Element::amoeba);
  };
  ++frame.second_amoeba.cells;
  if (frame.settings.amoebas.second_explodes &&
      std::ranges::any_of(straight_directions, meets_first)) {
    detonate(frame, at);
  } else {
    live(frame, at, frame.state.second_amoeba, frame.second_amoeba, frame.settings.second_amoeba);
  }
}

void judge_colony(Colony& colony, ColonyTally tally, const AmoebaRules& rules, bool smothers) {
  const bool grows = colony.state == AmoebaState::growing;
  if (smothers || (grows && !tally.has_room)) {
    colony.state = AmoebaState::smothered;
  } else if (grows && tally.cells >= rules.threshold) {
    colony.state = AmoebaState::overgrown;
  }
}

}  // namespace

void spread_amoeba(Frame& frame, Spot at) {
  if (frame.board.element(at) == Element::second_amoeba) {
    spread_second_amoeba(frame, at);
  } else if (frame.scan_broken && frame.settings.magic_wall.breaks_scan && !frame.amoeba.has_room) {
    frame.board.write(at, frame.settings.amoeba.smothered);
  } else {
    ++frame.amoeba.cells;
    live(frame, at, frame.state.amoeba, frame.amoeba, frame.settings.amoeba);
  }
}

void judge_amoebas(Frame& frame) {
  State& state = frame.state;
  const bool smothers =
      state.magic_wall == MagicWallState::milling && frame.settings.magic_wall.smothers_amoeba;
  judge_colony(state.amoeba, frame.amoeba, frame.settings.amoeba, smothers);
  judge_colony(state.second_amoeba, frame.second_amoeba, frame.settings.second_amoeba, smothers);
}

}  // namespace rockfall::classic
