// The pneumatic hammer, which breaks the floor beside the miner, and the walls that come back.
#include "classic/blasts.hpp"
#include "classic/families.hpp"

namespace rockfall::classic {
namespace {

void break_cell(Frame& frame, Spot at) {
  const Element broken = frame.board.element(at);
  const bool hides_treasure = facts_of(broken).look.thing == Thing::walled_treasure;
  frame.board.write(at, hides_treasure ? facts_of(broken).next : Element::space);
  frame.tell(EventKind::cracked, Element::wall, at, at);
  if (const HammerRules& rules = frame.settings.hammer; rules.walls_return) {
    std::vector<BrokenWall>& walls = frame.state.hammer.broken_walls;
    std::erase_if(walls, [&](BrokenWall wall) { return wall.at == at; });
    if (rules.return_frames > 0) {
      walls.push_back({at, rules.return_frames});
    }
  }
}

}  // namespace

bool start_hammering(Frame& frame, Spot at, Spot target) {
  Board& board = frame.board;
  const Direction way = frame.command.direction;
  if (!frame.state.hammer.held || !is_sideways(way) || !board.is_empty(target) ||
      !board.has(board.beside(target, Direction::down), trait::breakable) ||
      board.is_empty(board.beside(at, Direction::down))) {
    return false;
  }
  const bool left = way == Direction::left;
  frame.state.hammer.frames_left = frame.settings.hammer.frames;
  board.write(target, left ? Element::working_hammer_left : Element::working_hammer_right);
  board.write(at, left ? Element::miner_hammering_left : Element::miner_hammering_right);
  frame.tell(EventKind::snapped, Element::hammer, target, at);
  return true;
}

void go_on_hammering(Frame& frame, Spot at) {
  if (frame.state.hammer.frames_left == 0) {
    frame.move_on(at);
  }
}

void pound(Frame& frame, Spot at) {
  const Spot below = frame.board.beside(at, Direction::down);
  if (frame.state.hammer.frames_left != 0) {
    frame.tell(EventKind::pounded, Element::hammer, below, at);
    return;
  }
  frame.board.write(at, Element::space);
  if (frame.board.has(below, trait::breakable)) {
    break_cell(frame, below);
  }
}

void return_broken_walls(Frame& frame) {
  std::vector<BrokenWall>& walls = frame.state.hammer.broken_walls;
  for (BrokenWall& wall : walls) {
    if (--wall.frames_left == 0) {
      overwrite(frame, wall.at, Element::wall, {Thing::wall, frame.state.place_of(wall.at)});
      frame.tell(EventKind::grew, Element::wall, wall.at, wall.at);
    }
  }
  std::erase_if(walls, [](BrokenWall wall) { return wall.frames_left == 0; });
}

}  // namespace rockfall::classic
