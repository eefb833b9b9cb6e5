// A frame while it is being played: the game, the input, and what the turns so far have found.
#pragma once

#include "cave/command.hpp"
#include "cave/event.hpp"
#include "classic/state.hpp"

namespace rockfall::classic {

struct Frame {
  State& state;
  Command command;
  Events* events;  // Null if nobody is listening.
  Board& board = state.board;
  const Settings& settings = state.settings;

  std::int64_t blast_load = 0;
  int entrances = 0;
  int amoeba_cells = 0;
  bool amoeba_has_room = false;
  bool scan_broken = false;  // Something hit a magic wall while the amoeba was growing.
  int ruins = 0;

  void tell(EventKind kind, Element element, Spot at, Spot from) const {
    if (events != nullptr) {
      events->push_back(
          {kind, facts_of(element).look.thing, state.place_of(at), state.place_of(from)});
    }
  }
  void tell(EventKind kind) const { tell(kind, Element::miner, state.lead, state.lead); }
};

constexpr bool is_miner(Element element) {
  return facts_of(element).behaviour == Behaviour::follow_input;
}

constexpr bool can_lead(Element element) {
  return has_trait(element, trait::person);
}

}  // namespace rockfall::classic
