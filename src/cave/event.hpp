// What happened during a step. Animation and sound read these afterwards; nothing is called back.
#pragma once

#include <cstdint>
#include <vector>

#include "cave/geometry.hpp"
#include "cave/view.hpp"

namespace rockfall {

enum class EventKind : std::uint8_t {
  walked,       // The miner went `from` to `at`, where `thing` was. It dug if that is dirt.
  blocked,      // The miner at `from` could not enter `at`, which holds `thing`.
  pushed,       // `thing` was pushed `from` to `at`. The miner's `walked` follows.
  moved,        // `thing` fell, rolled or flew `from` to `at`.
  landed,       // `thing` came to rest at `at`.
  collected,    // The miner at `at` took the diamond at `from`. They differ if it was caught.
  blast,        // `thing` blew up at `at`. It takes eight neighbours, or four if it is a bomb.
  exit_opened,  // The quota was met by the miner at `at`.
  clock,        // The clock shows a second less.
  died,         // `thing` at `from` killed the miner at `at`.
  timed_out,
  won,
  // Only the classic rules have the rest. Their `from` and `at` may be at opposite edges.
  snapped,     // The miner at `from` cleared `at` of `thing`, without moving.
  used,        // The miner at `from` took or worked `thing` at `at`, or lit a bomb there.
  grew,        // `thing` spread `from` to `at`.
  milled,      // What fell into the magic wall at `from` came out at `at`, as `thing`.
  seeped,      // What fell into the slime at `from` came out at `at`, as `thing`.
  hatched,     // A miner began to appear at `at`.
  emitted,     // `thing` came out at `at` from the replicator, launcher or biter at `from`.
  eaten,       // The biter that came `from` ate `thing` at `at`.
  cracked,     // The nut, bubble or wall at `at` broke open.
  pounded,     // The hammer at `from` struck `at`.
  sank,        // `thing` went `from` into the lava at `at`.
  teleported,  // The miner jumped `from` to `at`.
  penned,      // The cow at `at` found itself shut in.
  gravity_turned,
};

struct Event {
  EventKind kind = EventKind::walked;
  Thing thing = Thing::space;
  Point at;
  Point from;

  bool operator==(const Event&) const = default;
};

// Events are listed in the order in which they happened.
using Events = std::vector<Event>;

}  // namespace rockfall
