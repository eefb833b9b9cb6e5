#include "art/ui/banner_plan.hpp"

#include <algorithm>
#include <optional>

#include "art/maths.hpp"
#include "art/ui/boxes.hpp"

namespace rockfall::art {
namespace {

constexpr float side_padding = 12;
constexpr float padding = 7;
constexpr float card_margin = 6;
constexpr float widest_card = 560;
constexpr float widest_strip = 860;
constexpr float narrowest_action = 96;
constexpr float narrowest_strip = 234;

// The sizes of a card's lettering and pictures.
struct Lettering {
  float title = 0;
  float text = 0;
  float caption = 0;
  float picture = 0;
  float spacing = 0;         // Above each note, and above the goals.
  bool lists_goals = false;  // One under another.
};

constexpr Lettering beside_cave{24, 17, 16, 38, 12, true};
constexpr Lettering beside_small_cave{17, 13, 13, 22, 2, true};
constexpr Lettering on_large_cave{22, 16, 16, 34, 6};
constexpr Lettering on_small_cave{18, 14, 13, 28, 3};
constexpr Lettering last_resort{15, 12, 12, 24, 1};

// The widths of one part of a row.
struct Need {
  float least = 0;
  float wanted = 0;
};

// Each part has its least width, and a share of the rest of `room` by what it lacks.
std::vector<float> share_out(float room, const std::vector<Need>& needs) {
  float all_lacked = 0;
  for (const Need& need : needs) {
    room -= need.least;
    all_lacked += need.wanted - need.least;
  }
  const float share = room / std::max(1.0F, all_lacked);
  std::vector<float> widths;
  widths.reserve(needs.size());
  for (const Need& need : needs) {
    widths.push_back(need.least + ((need.wanted - need.least) * share));
  }
  return widths;
}

// Stacks the parts of a card, as low as its width allows.
class CardStack {
 public:
  // `room` is the most that the card may be wide.
  CardStack(const Painter& painter, const Banner& banner, const Lettering& lettering,
            std::string_view text, float room)
      : painter_(painter), banner_(banner), lettering_(lettering) {
    constexpr float triumph_growth = 1.4F;
    plan_.title_size = lettering.title * (banner.tone == Banner::triumph ? triumph_growth : 1);
    plan_.text_size = lettering.text;
    plan_.caption_size = lettering.caption;
    plan_.shown_text = text;
    room -= 2 * side_padding;
    if (banner.tone == Banner::triumph) {
      // Golden capitals are one picture, which cannot wrap.
      const float ems = painter.font().width(in_capitals(banner.title), 1) + 1;
      plan_.title_size = std::min(plan_.title_size, std::max(room / ems, last_resort.title));
    }
    const float words = words_width();
    const float actions = action_width() * real(count_of(banner.actions));
    const bool in_a_row = actions > 0 && words + actions <= std::min(room, widest_strip);
    const float width = std::min({room, widest_card, std::max(words, actions - banner_gap)});
    rest_ = {side_padding, padding, in_a_row ? words : width, 0};
    add_words();
    for (const Banner::Note& note : banner.notes) {
      rest_.y += lettering.spacing;
      plan_.notes.push_back(captioned(note.text, rest_));
      rest_.y = bottom_of(plan_.notes.back());
    }
    add_goals();
    if (in_a_row) {
      add_actions_beside(actions - banner_gap);
    } else {
      add_actions_below();
    }
    plan_.card = {0, 0, rest_.right() + side_padding, rest_.y + padding};
  }

  BannerPlan finish() { return std::move(plan_); }

 private:
  static int count_of(const auto& parts) { return static_cast<int>(parts.size()); }
  static float bottom_of(const CaptionedPicture& part) {
    return std::max(part.picture.bottom(), part.words.bottom());
  }

  // What an action's label and key cap need. It is never too small for a finger.
  [[nodiscard]] float button_width(std::size_t action) const {
    const float label = painter_.font().width(banner_.actions[action], action_size);
    return std::max(smallest_target,
                    label + key_width(painter_, banner_, action) + (2 * side_padding));
  }

  // These three are the widths at which nothing wraps, with a gap after.
  [[nodiscard]] float caption_width(std::string_view text) const {
    return lettering_.picture + painter_.font().width(text, lettering_.caption) + (2 * banner_gap);
  }

  [[nodiscard]] float action_width() const {
    float widest = narrowest_action;
    for (std::size_t i = 0; i < banner_.actions.size(); ++i) {
      widest = std::max(widest, button_width(i));
    }
    return widest + banner_gap;
  }

  [[nodiscard]] float words_width() const {
    const Font& font = painter_.font();
    float widest =
        font.width(banner_.tone == Banner::triumph ? in_capitals(banner_.title) : banner_.title,
                   plan_.title_size);
    for (const std::string_view line : font.wrap(plan_.shown_text, plan_.text_size, widest_strip)) {
      widest = std::max(widest, font.width(line, plan_.text_size));
    }
    for (const Banner::Note& note : banner_.notes) {
      widest = std::max(widest, caption_width(note.text));
    }
    return std::max(widest, goals_width()) + banner_gap;
  }

  [[nodiscard]] float goals_width() const {
    float width = 0;
    for (const Banner::Goal& goal : banner_.goals) {
      width += caption_width(goal.text);
    }
    return width;
  }

  void add_words() {
    const auto take = [&](std::string_view text, float size) {
      return cut_top(rest_, painter_.paragraph_height(text, size, rest_.width));
    };
    plan_.title = take(banner_.title, plan_.title_size);
    plan_.text = take(plan_.shown_text, plan_.text_size);
  }

  [[nodiscard]] CaptionedPicture captioned(std::string_view text, Box room) const {
    const float side = lettering_.picture;
    const Box left = cut_left(room, side + (side / 5));
    const float words = painter_.paragraph_height(text, lettering_.caption, room.width);
    const float middle = room.y + (std::max(side, words) / 2);
    return {{left.x, middle - (side / 2), side, side},
            {room.x, middle - (words / 2), room.width, words}};
  }

  // The least width at which no word of the caption is broken.
  [[nodiscard]] float narrowest_caption(std::string_view text) const {
    float widest = 0;
    while (!text.empty()) {
      const std::string_view word = text.substr(0, text.find(' '));
      widest = std::max(widest, caption_width(word) - banner_gap);
      text.remove_prefix(std::min(text.size(), word.size() + 1));
    }
    return widest;
  }

  // In a row, each goal has room for at least its longest word.
  void add_goals() {
    if (banner_.goals.empty()) {
      return;
    }
    rest_.y += lettering_.spacing;
    std::vector<Need> needs;
    needs.reserve(banner_.goals.size());
    for (const Banner::Goal& goal : banner_.goals) {
      needs.push_back({narrowest_caption(goal.text), caption_width(goal.text)});
    }
    const float room = std::min(rest_.width, goals_width());
    const std::vector<float> widths = share_out(room, needs);
    Box row = rest_;
    cut_left(row, (rest_.width - room) / 2);
    for (std::size_t i = 0; i < widths.size(); ++i) {
      plan_.goals.push_back(captioned(banner_.goals[i].text,
                                      lettering_.lists_goals ? rest_ : cut_left(row, widths[i])));
      rest_.y = std::max(rest_.y, bottom_of(plan_.goals.back()));
    }
  }

  void add_action_row(Box row, int count) {
    for (int i = 0; i < count; ++i) {
      plan_.actions.push_back(column_of(row, i, count, banner_gap));
    }
  }

  void add_actions_beside(float width) {
    const float lack = std::max(0.0F, padding + smallest_target - rest_.y);
    plan_.title.y += lack / 2;
    plan_.text.y += lack / 2;
    rest_.y += lack;
    add_action_row({rest_.right() + banner_gap, (padding + rest_.y - smallest_target) / 2, width,
                    smallest_target},
                   count_of(banner_.actions));
    rest_.width += banner_gap + width;
  }

  // For buttons that do not all fit at the width of the widest. Each has room for a finger.
  void add_crowded_action_row(Box row) {
    std::vector<Need> needs;
    needs.reserve(banner_.actions.size());
    for (std::size_t i = 0; i < banner_.actions.size(); ++i) {
      needs.push_back({smallest_target, button_width(i)});
    }
    const float gaps = banner_gap * real(count_of(needs) - 1);
    for (const float width : share_out(row.width - gaps, needs)) {
      plan_.actions.push_back(cut_left(row, width));
      cut_left(row, banner_gap);
    }
  }

  // Beside the cave there is height to spare, so each action has a row.
  void add_actions_below() {
    const int count = count_of(banner_.actions);
    const int per_row = lettering_.lists_goals ? 1 : count;
    for (int done = 0; done < count; done += per_row) {
      rest_.y += banner_gap;
      const Box row = cut_top(rest_, smallest_target);
      if (per_row > 1 && (action_width() * real(per_row)) - banner_gap > row.width + 1) {
        add_crowded_action_row(row);
      } else {
        add_action_row(row, per_row);
      }
    }
  }

  const Painter& painter_;
  const Banner& banner_;
  Lettering lettering_;
  BannerPlan plan_;
  Box rest_;
};

// A card for a strip of that width down the right of the area, if it is not too high for that.
std::optional<BannerPlan> plan_beside(const Painter& painter, const Banner& banner, Box area,
                                      float strip) {
  constexpr float widest = 340;
  const float width = std::min(strip - (2 * side_padding), widest);
  for (const Lettering& lettering : {beside_cave, beside_small_cave}) {
    BannerPlan plan = CardStack(painter, banner, lettering, banner.text, width).finish();
    plan.card.x = area.right() - strip + side_padding;
    plan.card.y = area.centre().y - (plan.card.height / 2);
    if (plan.card.height <= area.height) {
      return plan;
    }
  }
  return std::nullopt;
}

// How much of its size a cave keeps on a stage.
float share_kept(Box cave, Box stage) {
  return std::min({1.0F, stage.width / cave.width, stage.height / cave.height});
}

float overlap(float top, float height, Box other) {
  return std::max(0.0F, std::min(top + height, other.bottom()) - std::max(top, other.y));
}

// Uses smaller letters, and then less of the text, until the card is no higher than `height`.
BannerPlan plan_within(const Painter& painter, const Banner& banner, Box area, float height) {
  constexpr float small_cave = 520;
  const float width = area.width - banner_gap;
  const bool small = std::min(area.width, area.height) < small_cave;
  BannerPlan plan;
  for (const Lettering& lettering :
       {small ? on_small_cave : on_large_cave, on_small_cave, last_resort}) {
    plan = CardStack(painter, banner, lettering, banner.text, width).finish();
    if (plan.card.height <= height) {
      return plan;
    }
  }
  const std::vector<std::string_view> lines =
      painter.font().wrap(banner.text, plan.text_size, plan.text.width);
  const int count = static_cast<int>(lines.size());
  const int kept =
      std::max(1, floored(real(count) *
                          (1 - ((plan.card.height - height) / std::max(1.0F, plan.text.height)))));
  if (kept >= count) {
    return plan;
  }
  std::string text;
  for (int line = 0; line + 1 < kept; ++line) {
    text.append(lines[line]).append("\n");
  }
  text += painter.font().shortened(std::string(lines[kept - 1]) + "...", plan.text_size,
                                   plan.text.width);
  return CardStack(painter, banner, last_resort, text, width).finish();
}

}  // namespace

float key_width(const Painter& painter, const Banner& banner, std::size_t action) {
  return action < banner.keys.size() ? painter.key_cap_width(banner.keys[action]) + banner_gap : 0;
}

BannerPlan plan_banner(const Painter& painter, const Banner& banner, const BannerRoom& room) {
  const float strip = room.area.right() - room.cave.right();
  if (auto beside = strip >= narrowest_strip ? plan_beside(painter, banner, room.area, strip)
                                             : std::nullopt) {
    return std::move(*beside);
  }
  const Box limit = room.overflow;
  const float above = room.miner.y - limit.y;
  const float below = limit.bottom() - room.miner.bottom();
  BannerPlan plan = plan_within(painter, banner, limit, std::max(above, below));
  Box& card = plan.card;
  const float high = std::max(room.cave.y - card_margin - card.height, limit.y);
  const float low = std::min(room.cave.bottom() + card_margin, limit.bottom() - card.height);
  const bool prefers_low =
      overlap(low, card.height, room.cave) <= overlap(high, card.height, room.cave);
  const bool fits_both = card.height <= std::min(above, below);
  const bool goes_low = fits_both ? prefers_low : below >= above;
  card.y = goes_low ? low : high;
  card.y = std::max(0.0F, std::min(card.y, painter.screen().height - card.height));
  card.x = std::min(room.area.centre().x - (card.width / 2), limit.right() - card.width);
  return plan;
}

Staging stage_banner(const Painter& painter, const Banner& banner, const BannerRoom& room) {
  constexpr float usual_strip = 284;
  // Of the area, for a card under the cave. A story is cut short sooner than a result is.
  const float highest_share = banner.actions.empty() ? 0.5F : 0.62F;
  const Box area = room.area;
  Staging under{plan_within(painter, banner, area, area.height * highest_share), area};
  Box& card = under.plan.card;
  card.x = area.centre().x - (card.width / 2);
  card.y = std::min(room.cave.bottom() + card_margin, area.bottom() - card_margin - card.height);
  under.stage.height = std::max(1.0F, card.y - card_margin - area.y);

  const float spare = area.width - room.cave.width;
  const float strip = std::max(spare / 2, std::clamp(spare, narrowest_strip, usual_strip));
  const Box left{area.x, area.y, area.width - strip, area.height};
  if (left.width > 0 && share_kept(room.cave, left) > share_kept(room.cave, under.stage)) {
    if (std::optional<BannerPlan> beside = plan_beside(painter, banner, area, strip)) {
      return {std::move(*beside), left};
    }
  }
  return under;
}

}  // namespace rockfall::art
