#include "solver/quick_loss.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "solver/board.hpp"
#include "solver/closure.hpp"
#include "solver/proof.hpp"

namespace rockfall::solver {
namespace {

using Marks = Grid<std::uint8_t>;

// The cells that can be reached from `seeds` by moves for which `allowed(from, way)` holds.
template <typename Allowed>
Marks flood(Size size, std::vector<Point> seeds, Allowed allowed) {
  Marks marks(size);
  for (const Point seed : seeds) {
    marks[seed] = 1;
  }
  while (!seeds.empty()) {
    const Point from = seeds.back();
    seeds.pop_back();
    for (const Direction way : straight_directions) {
      if (marks.value_or(from + way, 1) == 0 && allowed(from, way)) {
        marks[from + way] = 1;
        seeds.push_back(from + way);
      }
    }
  }
  return marks;
}

// An upper bound on the diamonds that can still be collected. The closure lets one diamond be in
// many cells, so counting those cells would count it many times. Instead this follows gravity
// backwards from them, and counts the real diamonds that it meets. It adds all that blasts could
// make.
int most_diamonds(const Cells& cells, const Closure& closure) {
  constexpr int diamonds_in_a_blast = 9;
  std::vector<Point> collectable;
  bool blasts = false;
  for (const Point at : cells.points()) {
    if (closure.at(at).visited && closure.at(at).diamond) {
      collectable.push_back(at);
    }
    blasts = blasts || closure.at(at).blasted;
  }
  const Marks sources = flood(cells.size(), collectable, [&](Point to, Direction back) {
    return back != Direction::down && closure.may_move(to + back, opposite(back));
  });
  int diamonds = blasts ? diamonds_in_a_blast * count_cells(cells, is_firefly) : 0;
  for (const Point at : cells.points()) {
    diamonds += is_diamond(cells[at]) ? sources[at] : 0;
  }
  return diamonds;
}

// Whether the exit can be reached, following one boulder exactly and assuming the best of the rest.
// The closure alone thinks that a boulder in a corridor can be pushed out of the way.
class WayOut {
 public:
  WayOut(const Cells& cells, const Closure& closure) : size_(cells.size()), closure_(closure) {
    for (const Point at : cells.points()) {
      if (cells[at] == Cell::exit) {
        exits_.push_back(at);
      }
    }
  }

  [[nodiscard]] const std::vector<Point>& exits() const { return exits_; }

  [[nodiscard]] bool open(Point miner) const { return meets_exit(walk(miner, std::nullopt)); }

  // Pushes the boulder as far as it will go each way. It is a plug if it never drops out of the
  // corridor, the miner never gets round it, and the exit is never on the miner's side of it.
  [[nodiscard]] bool plugged(Point miner, Point boulder) const {
    for (const Direction way : {Direction::left, Direction::right}) {
      Point pusher = miner;
      for (Point at = boulder;; pusher = at, at = at + way) {
        if (!stays(at)) {
          return false;
        }
        const Marks side = walk(pusher, at);
        const bool ahead = side.value_or(at + way, 0) != 0;
        const bool behind = side.value_or(at + opposite(way), 0) != 0;
        if (meets_exit(side) || (ahead && behind)) {
          return false;
        }
        if (!behind || !closure_.at(at + way).vacant) {
          break;
        }
      }
    }
    return true;
  }

 private:
  // Whether nothing but a push could move a boulder from that cell.
  [[nodiscard]] bool stays(Point boulder) const {
    return !closure_.at(boulder).blasted &&
           std::ranges::none_of(ways_of_gravity,
                                [&](Direction way) { return closure_.may_move(boulder, way); });
  }

  // The cells that the miner may reach without passing the boulder.
  [[nodiscard]] Marks walk(Point miner, std::optional<Point> boulder) const {
    return flood(size_, {miner}, [&](Point from, Direction way) {
      return closure_.at(from + way).visited && from + way != boulder;
    });
  }

  [[nodiscard]] bool meets_exit(const Marks& marks) const {
    return std::ranges::any_of(exits_, [&](Point exit) {
      return std::ranges::any_of(straight_directions,
                                 [&](Direction way) { return marks.value_or(exit + way, 0) != 0; });
    });
  }

  Size size_;
  const Closure& closure_;
  std::vector<Point> exits_;
};

// A boulder can be a plug only if the cells above and below it never open. Each test takes several
// flood fills, so only the first few such boulders are tried.
bool exit_is_plugged(const rules::State& state, const Closure& closure, const WayOut& way_out) {
  int tries_left = 16;
  for (const Point at : state.cells.points()) {
    const bool in_corridor = is_boulder(state.cells[at]) && closure.at(at).visited &&
                             !closure.at(at + Direction::up).vacant &&
                             !closure.at(at + Direction::down).vacant;
    if (in_corridor && tries_left-- > 0 && way_out.plugged(state.miner, at)) {
      return true;
    }
  }
  return false;
}

}  // namespace

Loss quick_loss_of(const rules::State& state) {
  if (state.outcome != Outcome::playing) {
    return state.outcome == Outcome::won ? Loss::none : Loss::ended;
  }
  if (!all_modelled(state.cells)) {
    return Loss::none;
  }
  const Closure closure(state.cells);
  const WayOut way_out(state.cells, closure);
  if (way_out.exits().empty()) {
    return Loss::no_exit;
  }
  if (!way_out.open(state.miner) || exit_is_plugged(state, closure, way_out)) {
    return Loss::exit_sealed;
  }
  if (state.diamonds + most_diamonds(state.cells, closure) < state.quota) {
    return Loss::too_few_diamonds;
  }
  const auto in_time = [&](Point exit) {
    return state.steps + 1 + ((distance(state.miner, exit) - 1) * fast_gap) <= state.deadline;
  };
  return std::ranges::any_of(way_out.exits(), in_time) ? Loss::none : Loss::out_of_time;
}

}  // namespace rockfall::solver
