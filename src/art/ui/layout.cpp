#include "art/ui/layout.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "art/canvas.hpp"
#include "art/ui/boxes.hpp"
#include "art/ui/theme.hpp"

namespace rockfall::art {
namespace {

constexpr float layout_margin = 12;
constexpr float layout_gap = 8;
constexpr float button_pitch = smallest_target + layout_gap;
constexpr std::size_t usual_buttons = 5;
constexpr float bar_height = 60;
constexpr float readouts_height = 52;
constexpr float diamonds_height = 40;
constexpr float widest_diamonds = 340;
constexpr float narrowest_diamonds = 144;
constexpr float narrowest_single_bar = 1000;
constexpr float narrowest_shared_bar = 420;  // For the diamonds and five buttons.
constexpr float lowest_two_bars = 400;
constexpr float widest_readouts = 560;
constexpr float smallest_pad = 168;
constexpr float largest_pad = 192;
constexpr float beside_pad = 24;  // A thumb that misses the pad must not hit a button.
constexpr float widest_beside_pad = 240;
constexpr float tallest_map = 108;
constexpr float side_column_width = (2 * smallest_target) + (3 * layout_gap);

// Works in units, for a right-handed player.
class Planner {
 public:
  Planner(Box screen, const LayoutOptions& options) : cave_(screen), options_(options) {
    for (const Button button : options.buttons) {
      if (button == Button::overview && options.has_pad()) {
        has_small_map_ = true;
      } else {
        layout_.buttons.push_back({button});
      }
    }
  }

  // A desktop: everything in one bar under the cave.
  void single_bar() {
    constexpr float share_of_diamonds = 0.26F;
    constexpr float widest_side = 440;
    constexpr float clock_width = 84;
    Box bar = inset(cut_bottom(cave_, bar_height), layout_margin, 0);
    const float width = std::min(widest_diamonds, bar.width * share_of_diamonds);
    const float side = (bar.width - width) / 2;
    layout_.diamonds = centred(bar.centre(), width, diamonds_height);
    Box left = cut_left(bar, std::min(widest_side, side - layout_margin));
    layout_.cave_label = cut_left(left, left.width * share_of_label);
    layout_.lives = column_of(left, 0, 2, 0);
    layout_.score = column_of(left, 1, 2, 0);
    layout_.clock = {layout_.diamonds.right() + layout_margin, bar.y, clock_width, bar.height};
    make_buttons_fit(bar.right() - layout_.clock.right());
    buttons_in_a_row(bar);
    const auto buttons = static_cast<float>(std::max(usual_buttons, layout_.buttons.size()));
    overflow_ = {0, 0, cave_.width - layout_margin - (buttons * button_pitch), bar.bottom()};
  }

  // A narrow window.
  void two_bars() {
    readouts_in_a_row();
    Box bar = inset(cut_bottom(cave_, bar_height), layout_gap, 0);
    const bool shared = cave_.width >= narrowest_shared_bar || cave_.height <= cave_.width;
    make_buttons_fit(bar.width - (shared ? narrowest_diamonds : 0));
    buttons_in_a_row(bar);
    if (!shared) {
      diamonds_under_cave();
      return;
    }
    layout_.diamonds = inset(cut_left(bar, std::min(bar.width, widest_diamonds)), layout_gap / 2,
                             (bar_height - diamonds_height) / 2);
  }

  // An upright phone: the thumbs go under the cave.
  void pad_below() {
    readouts_in_a_row();
    // The pad grows only into room that a square cave would not use.
    const float spare = cave_.height - cave_.width - diamonds_height - (2 * layout_margin);
    const float widest = cave_.width - (2 * button_pitch) - (3 * layout_margin);
    const float side = std::max(smallest_pad, std::min({spare, widest, largest_pad}));
    Box thumbs = inset(cut_bottom(cave_, side + layout_margin + layout_gap), layout_margin, 0);
    cut_top(thumbs, layout_gap / 2);
    thumbs.height = side;
    // It gives way a little to a row of three buttons.
    const float leaving_room = thumbs.width - (3 * smallest_target) - layout_gap - layout_margin;
    const float pad = layout_.buttons.size() < usual_buttons
                          ? side
                          : std::clamp(leaving_room, smallest_pad, side);
    layout_.pad = cut_right(thumbs, pad);
    cut_top(layout_.pad, side - pad);
    thumbs.width = std::min(thumbs.width, widest_beside_pad);
    buttons_beside_pad(thumbs);
    diamonds_under_cave();
    mirror_thumbs();
  }

  // A phone on its side: the thumbs go beside the cave.
  void pad_beside() {
    constexpr float share_of_pad = 0.2F;
    const float side = std::clamp(cave_.width * share_of_pad, smallest_pad, largest_pad);
    const Box pad_column = cut_right(cave_, side + (2 * layout_gap));
    const float pad_lift = std::min(smallest_target, (pad_column.height - side) / 4);
    layout_.pad = {pad_column.x + layout_gap, pad_column.bottom() - pad_lift - side, side, side};
    const float map_height = std::min(tallest_map, layout_.pad.y - beside_pad - layout_gap);
    place_small_map({layout_.pad.x, layout_gap, side, std::max(smallest_target, map_height)});
    side_column();
  }

  // A low window, which has no height to spare for bars.
  void side_column() {
    Box column = cut_left(cave_, side_column_width).grown(-layout_gap);
    buttons_in_pairs({column.x, column.bottom()}, smallest_target);
    const float height = std::min(bar_height, (column.height - pairs_height()) / 4);
    for (Box* readout : readouts()) {
      *readout = cut_top(column, height);
    }
    diamonds_under_cave();
    mirror_thumbs();
    if (options_.left_handed) {
      for (Box* readout : readouts()) {
        mirror(*readout);
      }
      mirror(layout_.diamonds);
      mirror(cave_);
    }
  }

  // Along the foot of the screen. The bar has a row to itself where one row is too short for all.
  void replay_bar() {
    constexpr float narrowest_single_row = 600;
    constexpr float time_width = 104;
    Box row = inset(cut_bottom(cave_, button_pitch), layout_margin, 0);
    row.height = smallest_target;
    const bool two_rows = cave_.width < narrowest_single_row;
    replay_bar_.push_back({Button::play, cut_left(row, smallest_target)});
    replay_bar_.push_back({Button::faster, cut_right(row, smallest_target)});
    layout_.speed = cut_right(row, button_pitch);
    replay_bar_.push_back({Button::slower, cut_right(row, smallest_target)});
    layout_.time = two_rows ? row : cut_right(row, time_width);
    layout_.track = inset(two_rows ? cut_bottom(cave_, smallest_target) : row, layout_margin, 0);
  }

  Layout in_pixels(float unit) {
    for (const PlacedButton& placed : replay_bar_) {
      layout_.buttons.push_back(placed);
    }
    if (has_small_map_) {
      layout_.buttons.push_back({Button::overview, layout_.small_map});
    }
    for (Box* box : {&layout_.track, &layout_.time, &layout_.speed, &layout_.small_map}) {
      *box = scaled(*box, unit);
    }
    for (Box* readout : readouts()) {
      *readout = scaled(*readout, unit);
    }
    for (PlacedButton& placed : layout_.buttons) {
      placed.box = scaled(placed.box, unit);
    }
    layout_.diamonds = scaled(layout_.diamonds, unit);
    layout_.pad = scaled(layout_.pad, unit);
    const float foot = diamonds_alone_ ? layout_.diamonds.bottom() : cave_.bottom() * unit;
    layout_.overflow = overflow_.empty() ? Box{cave_.x * unit, 0, cave_.width * unit, foot}
                                         : scaled(overflow_, unit);
    layout_.cave = rect_of(scaled(cave_, unit));
    layout_.cave.width = std::max(1, layout_.cave.width);
    layout_.cave.height = std::max(1, layout_.cave.height);
    layout_.unit = unit;
    return layout_;
  }

 private:
  static constexpr float share_of_label = 0.36F;

  std::array<Box*, 4> readouts() {
    return {&layout_.cave_label, &layout_.lives, &layout_.score, &layout_.clock};
  }

  void readouts_in_a_row() {
    constexpr float share_of_clock = 0.18F;
    const Box bar = cut_top(cave_, readouts_height);
    const float width = std::min(widest_readouts, bar.width - layout_gap);
    Box row = centred(bar.centre(), width, bar.height);
    layout_.cave_label = cut_left(row, width * (share_of_label - (share_of_clock / 4)));
    layout_.clock = cut_right(row, width * share_of_clock);
    layout_.lives = column_of(row, 0, 2, 0);
    layout_.score = column_of(row, 1, 2, 0);
  }

  void diamonds_under_cave() {
    const Box strip = cut_bottom(cave_, diamonds_height);
    const float width = std::min(widest_diamonds, strip.width - (2 * layout_margin));
    layout_.diamonds = centred(strip.centre(), width, strip.height);
    diamonds_alone_ = true;
  }

  // Without touch there is a key for running fast, so its button may be left out of a short row.
  void make_buttons_fit(float width) {
    if (static_cast<float>(layout_.buttons.size()) * (smallest_target + (layout_gap / 2)) > width) {
      std::erase_if(layout_.buttons,
                    [](const PlacedButton& placed) { return placed.button == Button::fast; });
    }
  }

  // From the right, taking their room from the bar.
  void buttons_in_a_row(Box& bar) {
    for (PlacedButton& placed : layout_.buttons) {
      placed.box =
          centred(cut_right(bar, smallest_target).centre(), smallest_target, smallest_target);
      cut_right(bar, layout_gap / 2);
    }
  }

  [[nodiscard]] float pairs_height() const {
    const std::size_t rows = std::max<std::size_t>(2, (layout_.buttons.size() + 1) / 2);
    return button_pitch * static_cast<float>(rows);
  }

  // In one row if they fit, or else with two above the rest, which leaves room for the small map.
  // The lowest row is level with an empty corner of the pad, so it may come closer.
  void buttons_beside_pad(Box room) {
    const std::span<PlacedButton> all = layout_.buttons;
    Box row = cut_bottom(room, smallest_target);
    row.width -= layout_margin;
    cut_right(room, beside_pad);
    cut_bottom(room, layout_gap);
    const auto fit = [&](std::size_t count) {
      return static_cast<float>(count) * (smallest_target + (layout_gap / 2)) <=
             row.width + (layout_gap / 2);
    };
    if (fit(all.size())) {
      share_row(all, row, layout_gap / 2);
    } else if (all.size() == usual_buttons && fit(usual_buttons - 2)) {
      share_row(all.first(usual_buttons - 2), row, layout_gap / 2);
      share_row(all.last(2), cut_bottom(room, smallest_target), layout_gap);
      cut_bottom(room, layout_gap);
    } else {
      const float width = std::max(smallest_target, (room.width - layout_gap) / 2);
      buttons_in_pairs({room.x, row.bottom()}, width);
      cut_bottom(room, button_pitch);
      if (all.size() == usual_buttons) {
        room = all.back().box;  // The map completes the last pair.
        room.x += width + layout_gap;
      }
    }
    place_small_map(cut_top(room, std::min(room.height, tallest_map)));
  }

  static void share_row(std::span<PlacedButton> buttons, Box row, float gap) {
    const int count = static_cast<int>(buttons.size());
    for (int at = 0; at < count; ++at) {
      buttons[at].box = column_of(row, at, count, gap);
    }
  }

  // Two to a row, from the bottom up.
  void buttons_in_pairs(Vec bottom_left, float width) {
    Box box{bottom_left.x, bottom_left.y - smallest_target, width, smallest_target};
    for (PlacedButton& placed : layout_.buttons) {
      placed.box = box;
      const bool row_full = box.x > bottom_left.x;
      box.x = row_full ? bottom_left.x : box.x + width + layout_gap;
      box.y -= row_full ? button_pitch : 0;
    }
  }

  void place_small_map(Box box) {
    if (has_small_map_) {
      layout_.small_map = box;
    }
  }

  void mirror(Box& box) const { box.x = screen_width_ - box.right(); }

  void mirror_thumbs() {
    if (options_.left_handed) {
      mirror(layout_.pad);
      mirror(layout_.small_map);
      for (PlacedButton& placed : layout_.buttons) {
        mirror(placed.box);
      }
    }
  }

  Box cave_;  // Whatever has not been cut off yet.
  float screen_width_ = cave_.width;
  const LayoutOptions& options_;
  Layout layout_;
  Box overflow_;                 // Unless it is empty, and so follows from the cave's place.
  bool diamonds_alone_ = false;  // No button shares their strip.
  bool has_small_map_ = false;
  std::vector<PlacedButton> replay_bar_;
};

}  // namespace

Layout lay_out(const LayoutOptions& options) {
  const float unit = unit_for(options.screen, options.pixel_ratio);
  const Box screen = scaled(box_of({0, 0, options.screen.width, options.screen.height}), 1 / unit);
  Planner planner(screen, options);
  if (options.replay) {
    planner.replay_bar();
  }
  if (options.has_pad() && screen.width > screen.height) {
    planner.pad_beside();
  } else if (options.has_pad()) {
    planner.pad_below();
  } else if (screen.width >= narrowest_single_bar) {
    planner.single_bar();
  } else if (screen.width > screen.height && screen.height < lowest_two_bars) {
    planner.side_column();
  } else {
    planner.two_bars();
  }
  return planner.in_pixels(unit);
}

}  // namespace rockfall::art
