// A frame while it is being played: the game, the input, and what the turns so far have found.
#pragma once

#include "cave/command.hpp"
#include "cave/event.hpp"
#include "classic/state.hpp"

namespace rockfall::classic {

// What the turns of one kind of amoeba have found.
struct ColonyTally {
  int cells = 0;
  bool has_room = false;
};

struct Frame {
  State& state;
  Command command;
  Events* events;  // Null if nobody is listening.
  Board& board = state.board;
  const Settings& settings = state.settings;

  std::int64_t blast_load = 0;
  int entrances = 0;
  ColonyTally amoeba;
  ColonyTally second_amoeba;
  bool scan_broken = false;  // Something hit a magic wall while the amoeba was growing.
  int ruins = 0;

  // An event is told once it has happened.
  void tell(EventKind kind, Element element, Spot at, Spot from) const {
    if (events != nullptr) {
      const bool sank = board.element(at) == Element::lava && kind != EventKind::teleported;
      events->push_back({sank ? EventKind::sank : kind, facts_of(element).look.thing,
                         state.place_of(at), state.place_of(from)});
    }
  }
  void tell(EventKind kind) const {
    if (events != nullptr) {
      events->push_back(
          {kind, Thing::miner, state.place_of(state.lead), state.place_of(state.lead)});
    }
  }

  void move(Spot from, Spot to, Element arriving) const {
    board.move(from, to, arriving);
    tell(EventKind::moved, arriving, to, from);
  }
  void grow(Spot from, Spot to, Element element) const {
    board.write(to, element);
    tell(EventKind::grew, element, to, from);
  }
  // The cell becomes what its element's row names as next.
  void move_on(Spot at) const { board.write(at, facts_of(board.element(at)).next); }

  // How bubbles, loose walls and sleeping boulders fall.
  [[nodiscard]] Fall loose_fall() const {
    return settings.gravity.affects_all ? board.gravity() : Fall{};
  }
  [[nodiscard]] Killer killer_at(Spot at) const {
    return {facts_of(board.element(at)).look.thing, state.place_of(at)};
  }
  // It draws a number.
  [[nodiscard]] Direction pick_way() const {
    constexpr std::array ways{Direction::up, Direction::down, Direction::left, Direction::right};
    return ways[state.random.pick(ways.size())];
  }
};

constexpr bool is_miner(Element element) {
  return facts_of(element).behaviour == Behaviour::follow_input;
}

constexpr bool can_lead(Element element) {
  return has_trait(element, trait::person);
}

}  // namespace rockfall::classic
