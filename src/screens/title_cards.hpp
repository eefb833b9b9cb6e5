// The small scenes on the title's cards.
#pragma once

#include <cstdint>

#include "art/image.hpp"

namespace rockfall::app::screens {

enum class Card : std::uint8_t { campaign, dash, rockfall, puzzles, daily };

// A scene has `card_rows` rows, of which the first can be left out, and `card_columns` columns.
inline constexpr int card_columns = 7;
inline constexpr int card_rows = 3;

// `cells` is the part to paint, from the bottom left. `world` is the campaign's, from 1.
art::Image paint_card(Card card, Size cells, int cell_pixels, int world, bool high_contrast);

}  // namespace rockfall::app::screens
