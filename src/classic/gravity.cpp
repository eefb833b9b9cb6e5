// The switch that turns gravity, and the pot that a miner stirs to arm it.
#include "classic/families.hpp"

namespace rockfall::classic {

bool throw_gravity_switch(Frame& frame) {
  Gravity& gravity = frame.state.gravity;
  if (!gravity.armed || !is_straight(frame.command.direction)) {
    return false;
  }
  gravity.armed = false;
  gravity.next = frame.command.direction;
  gravity.timer = frame.state.cave_seconds(frame.settings.gravity.change_seconds);
  return true;
}

void step_up_to_pot(Frame& frame, Spot at, Spot pot) {
  State& state = frame.state;
  const int price = frame.settings.gravity.skeletons_for_pot;
  if (frame.command.fire || state.gravity.armed || state.skeletons < price) {
    frame.tell(EventKind::blocked, Element::pot, pot, at);
    return;
  }
  state.skeletons -= price;
  state.gravity.suspended = true;
  frame.board.move(at, pot, Element::stirring_miner);
  frame.tell(EventKind::used, Element::pot, pot, at);
  frame.tell(EventKind::walked, Element::space, pot, at);
}

void stir(Frame& frame, Spot at) {
  if (frame.command.fire) {
    frame.move_on(at);
    frame.state.gravity.armed = true;
    frame.state.gravity.suspended = false;
    frame.tell(EventKind::used, Element::pot, at, at);
  }
}

void turn_gravity(Frame& frame) {
  frame.board.set_gravity(frame.state.gravity.next);
  frame.tell(EventKind::gravity_turned);
}

}  // namespace rockfall::classic
