// The set pieces of Rockfall caves, drawn as maps in which `-` leaves a cell as it is.
//
// Each is at rest as drawn, and works in a mirror too: a firefly keeps its facing there, and is
// drawn where that leaves a wall on its left either way.
#pragma once

#include <array>
#include <string_view>

#include "cave/geometry.hpp"

namespace rockfall::generator {

struct Piece {
  // Every row ends with `|`.
  std::string_view rows;

  [[nodiscard]] constexpr Size size() const {
    const int width = static_cast<int>(rows.find('|'));
    return {width, static_cast<int>(rows.size()) / (width + 1)};
  }
  [[nodiscard]] constexpr char symbol_at(Point at) const {
    return rows[(at.y * (size().width + 1)) + at.x];
  }
};

namespace pieces {

inline constexpr Piece camp{
    ".www.|"
    ". P .|"
    ".....|"};

// Exits with no firefly.

inline constexpr Piece porch{
    ".wwww|"
    ".  Xw|"
    "wwwww|"};

// The stack shuts the door for good, so the bait must be taken last.
inline constexpr Piece portcullis{
    "-wrw---|"
    "-wrwwww|"
    "...ddXw|"
    "-wwwwww|"};

// Exits that one firefly guards.

inline constexpr Piece moat{
    "   Q   |"
    " dwXwd |"
    " wwwww |"
    "       |"};

inline constexpr Piece antechamber{
    "ww.www-|"
    "w    ww|"
    ".    Xw|"
    "w  Q ww|"
    "wwwwww-|"};

inline constexpr Piece sentry{
    "- w-|"
    "- ww|"
    "- Xw|"
    "-oww|"
    "- w-|"};

inline constexpr std::array guarded_exits{moat, antechamber, sentry};

// Lairs: one firefly, and diamonds that can be reached only through its pocket.

inline constexpr Piece island{
    "  Q   |"
    " dddd |"
    " wwww |"
    "      |"};

inline constexpr Piece firefly_run{
    "    Q    |"
    "wdwdwdwdw|"
    "-w-w-w-w-|"};

inline constexpr Piece strongroom{
    "ww.w.ww|"
    ".  Q  .|"
    "wddwddw|"
    "wwwwwww|"};

inline constexpr Piece well{
    "-w w-|"
    "wd dw|"
    "-wow-|"
    "wd dw|"
    "-w w-|"};

inline constexpr Piece geode{
    "--w.w--|"
    "-w   w-|"
    ".  Q  .|"
    "wdddddw|"
    "-wwwww-|"};

// Digging out the prop drops the boulder, and good timing turns the firefly into diamonds.
inline constexpr Piece anvil{
    "---r---|"
    "--...--|"
    "   Q   |"
    "wddwddw|"
    "-ww-ww-|"};

inline constexpr Piece hive{
    "- Q -|"
    "  d  |"
    " ddd |"
    " www |"
    "     |"};

// Traps: diamonds that cost the way back.

// It fills up behind the miner, who must leave by the far end.
inline constexpr Piece hopper{
    "wrrrw|"
    "wrrrw|"
    ".ddd.|"
    "-www-|"};

// The boulder shuts the miner in, and must be pushed back out.
inline constexpr Piece snare{
    "..---|"
    ".rww-|"
    "..ddw|"
    ".www-|"};

inline constexpr Piece avalanche{
    "--r--|"
    "-rrr-|"
    ".ddd.|"};

inline constexpr Piece chimney{
    "wrw|"
    "wrw|"
    "wrw|"
    ".d.|"};

}  // namespace pieces

}  // namespace rockfall::generator
