// What is known of each element of the classic rules: its traits, its behaviour and its names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "cave/classic/element_names.hpp"
#include "cave/view.hpp"

namespace rockfall::classic {

inline constexpr std::size_t element_count = static_cast<std::size_t>(Element::none) + 1;

using Traits = std::uint32_t;

namespace trait {
// A rock rolls off a cell that has a face towards it, to a side to which the cell has a face too.
inline constexpr Traits face_left = 1U << 0U;
inline constexpr Traits face_up = 1U << 1U;
inline constexpr Traits face_right = 1U << 2U;
inline constexpr Traits face_down = 1U << 3U;
inline constexpr Traits rounded = face_left | face_up | face_right | face_down;

inline constexpr Traits empty = 1U << 4U;         // Things move into it.
inline constexpr Traits soft = 1U << 5U;          // Amoeba grows into it.
inline constexpr Traits diggable = 1U << 6U;      // The miner clears it, and nothing more happens.
inline constexpr Traits bait = 1U << 7U;          // A fly beside it blows up.
inline constexpr Traits fragile = 1U << 8U;       // It blows up when something falls on it.
inline constexpr Traits blastproof = 1U << 9U;    // Blasts leave it alone.
inline constexpr Traits settles = 1U << 10U;      // Written in play, it misses its next turn.
inline constexpr Traits brief = 1U << 11U;        // A stage that short blasts skip.
inline constexpr Traits person = 1U << 12U;       // A miner, or one that is hatching.
inline constexpr Traits turns_right = 1U << 13U;  // A creature that keeps a wall on its right.
inline constexpr Traits mapped = 1U << 14U;       // Its code is also its symbol in a file's map.
inline constexpr Traits masked = 1U << 15U;       // In play it looks like a plain wall or boulder.
inline constexpr Traits earth = 1U << 16U;        // It counts as dirt for whatever seeks dirt.
inline constexpr Traits brick = 1U << 17U;        // Bubbles slide along it.
inline constexpr Traits breakable = 1U << 18U;    // The hammer breaks it.
inline constexpr Traits goes_straight = 1U << 19U;  // A creature that turns only when it must.

// These are for rocks.
inline constexpr Traits pushable = 1U << 20U;  // The miner pushes it across gravity.
inline constexpr Traits precious = 1U << 21U;  // It counts as a diamond.
inline constexpr Traits flying = 1U << 22U;    // It falls against gravity.
inline constexpr Traits sinks = 1U << 23U;     // A belt on which it lies carries it.
inline constexpr Traits floats = 1U << 24U;    // A belt under which it hangs carries it.
inline constexpr Traits strikes = 1U << 25U;   // It blows up the fragile things that it falls on.
inline constexpr Traits crushes = 1U << 26U;   // It cracks nuts, and may crush dolls.
}  // namespace trait

// What an element does on its turn.
enum class Behaviour : std::uint8_t {
  idle,
  rest,
  fall,
  wait_to_hatch,
  hatch,
  follow_input,
  open,
  fly,
  spread,
  seep,
  grow,
  age,
  corrode,
  await_key,
  rise,
  blow_bubble,
  bite,
  hang,
  plunge,
  doze,
  chase,
  fall_as_nitro,
  detonate,
  replicate,
  flow,
  soar,
  pound,
  haunt,
  conjure,
  convey,
  graze,
  starve,
};

struct Facts {
  Element element = Element::none;
  std::string_view name;   // As in files.
  std::uint8_t code = 0;   // As in hashes.
  std::string_view label;  // In the player's words. The editor offers only those that have one.
  Tile look;
  Traits traits = 0;
  Behaviour behaviour = Behaviour::idle;
  std::uint16_t cost = 0;  // Microseconds that its turn took on the original machine.
  // What it becomes by its own rule, unless a setting says otherwise: the next stage, the open
  // exit, the rock once it has started or stopped, or the creature after a turn to its right. For a
  // thing that is picked up, it is the miner who carries it.
  Element next = Element::none;
};

}  // namespace rockfall::classic
