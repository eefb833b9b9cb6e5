// The things that a puzzle can ask its player to see.
#pragma once

namespace rockfall::generator::puzzle {

// A set of them.
using Ideas = unsigned;

namespace idea {

inline constexpr Ideas push = 1U << 0U;
inline constexpr Ideas undermine = 1U << 1U;  // A boulder, not pushed, falls and opens a way.
inline constexpr Ideas roll = 1U << 2U;       // A rock rolls, and a way opens.
inline constexpr Ideas bridge = 1U << 3U;     // A boulder is pushed over a rock that fills a pit.
inline constexpr Ideas blast = 1U << 4U;      // A boulder is dropped on a firefly.
inline constexpr Ideas bait = 1U << 5U;       // Taking a diamond too soon loses.
inline constexpr Ideas all = (1U << 6U) - 1;

}  // namespace idea
}  // namespace rockfall::generator::puzzle
