// Cows, which walk as fireflies fly, and starve to skeletons when they are penned in.
#include "classic/families.hpp"
#include "classic/flies.hpp"

namespace rockfall::classic {

void graze(Frame& frame, Spot at) {
  if (frame.board.any_neighbour_has(at, trait::empty)) {
    steer(frame, at);
  } else {
    frame.board.write(at, Element::penned_cow_1);
    frame.tell(EventKind::penned, Element::cow_left, at, at);
  }
}

void starve(Frame& frame, Spot at) {
  if (frame.board.any_neighbour_has(at, trait::empty)) {
    frame.board.write(at, Element::cow_left);
  } else {
    frame.move_on(at);
  }
}

}  // namespace rockfall::classic
