// The title: the campaign, a card for each other way to play, and a bar for the rest.
#include <tuple>

#include "activities/common/slices.hpp"
#include "art/maths.hpp"
#include "format/text.hpp"
#include "generator/daily.hpp"
#include "screens/screens.hpp"
#include "screens/title_cards.hpp"
#include "storage/owed_marks.hpp"

namespace rockfall::app::screens {
namespace {

constexpr std::array all_cards{Card::campaign, Card::dash, Card::rockfall, Card::puzzles,
                               Card::daily};

class TitleScreen final : public Screen {
 public:
  explicit TitleScreen(ScreenContext& context)
      : Screen({.name = "title", .works = true}), context_(context) {}

  void build(MenuBuilder& menu) override {
    menu.title("Rockfall", MenuStyle::title);
    if (!is_cramped()) {
      menu.subtitle("Dig for diamonds. Mind your head.");
    }
    campaign_card(menu);
    continue_button(menu, context_);
    menu.grid({.columns = is_narrow() ? 2 : 4,
               .picture_shape = art::real(card_columns) / art::real(cells_of(Card::dash).height),
               .note_lines = 2});
    mode_card(menu, Mode::dash, Card::dash);
    mode_card(menu, Mode::rockfall, Card::rockfall);
    mode_card(menu, Mode::puzzle, Card::puzzles);
    daily_card(menu);
    save_trouble(menu, context_);
    for (const auto& [id, label, make] : {std::tuple{"library", "Library", &sets},
                                          {"editor", "Editor", &editor_home},
                                          {"settings", "Settings", &settings}}) {
      if (menu.action(id, label)) {
        context_.requests.open(make(context_));
      }
    }
    if (context_.preferences.features().can_quit && menu.action("quit", "Quit")) {
      context_.platform.quit();
    }
  }

  // The pictures come one a frame, so that the first frame does not wait for them.
  bool work() override {
    for (const Card card : all_cards) {
      if (!context_.thumbnails.find(key_of(card))) {
        context_.thumbnails.keep(key_of(card),
                                 paint_card(card, cells_of(card), cell_pixels(), world(),
                                            context_.preferences.settings().high_contrast));
        return true;
      }
    }
    return award_owed_marks(context_.storage.saves, context_.supply, spare_slice);
  }

 private:
  // In units.
  static constexpr float narrow_screen = 560;
  static constexpr float low_screen = 700;

  [[nodiscard]] bool is_narrow() const {
    return context_.preferences.screen_in_units().x < narrow_screen;
  }
  [[nodiscard]] bool is_cramped() const {
    const float needed = is_narrow() ? low_screen : narrow_screen;
    return context_.preferences.screen_in_units().y < needed;
  }
  [[nodiscard]] Size cells_of(Card card) const {
    constexpr int narrow_columns = 4;
    if (card == Card::campaign) {
      return {is_narrow() || is_cramped() ? narrow_columns : card_columns, 2};
    }
    return {card_columns, is_cramped() ? 2 : card_rows};
  }
  [[nodiscard]] int cell_pixels() const {
    const float units = is_narrow() || is_cramped() ? 24 : 32;
    return art::nearest_whole(units * context_.preferences.unit());
  }
  [[nodiscard]] float badge_height() const { return is_narrow() || is_cramped() ? 14 : 18; }
  [[nodiscard]] int world() const {
    const Campaign& campaign = context_.storage.campaign;
    return campaign.at(campaign.next_to_clear(context_.save().campaign).value_or(campaign.size()))
        .world;
  }
  [[nodiscard]] std::string key_of(Card card) const {
    return "card " + std::to_string(static_cast<int>(card)) + " " + std::to_string(world()) + " " +
           std::to_string(cells_of(card).area() * cell_pixels());
  }

  // A new player goes straight into the first cave, and any other to the map.
  void campaign_card(MenuBuilder& menu) {
    const Campaign& campaign = context_.storage.campaign;
    const int cleared = campaign.caves_cleared(context_.save().campaign);
    const std::string caves = std::to_string(campaign.size()) + " caves";
    const std::string note =
        cleared == 0 ? caves + " in seven worlds"
                     : std::to_string(cleared) + " of " + caves + ", " +
                           format::counted(campaign.marks_earned(context_.save().campaign), "mark");
    Picture picture = context_.thumbnails.find(key_of(Card::campaign));
    if (!picture) {
      // A blank one keeps the card from changing its size.
      const Size cells = cells_of(Card::campaign);
      picture = std::make_shared<art::Image>(
          Size{cells.width * cell_pixels(), cells.height * cell_pixels()});
    }
    if (menu.button("campaign", "Campaign",
                    {.note = note, .picture = picture, .primary = true, .compact = true})) {
      context_.requests.add(cleared == 0 ? Request(StartRun{context_.courses.campaign(1)})
                                         : campaign_map(context_));
    }
  }

  void mode_card(MenuBuilder& menu, Mode mode, Card card) {
    const format::Record& record = context_.save().record(mode);
    const MarkCount marks = count_marks(context_.save(), mode);
    const bool is_puzzle = mode == Mode::puzzle;
    std::string progress = is_puzzle ? "Three to start with" : "Endless, three lives";
    if (is_puzzle && marks.cleared > 0) {
      progress = format::with_commas(marks.cleared) + " solved";
    } else if (record.best_score > 0) {
      progress = "Cave " + format::with_commas(record.reached) +
                 ". Best: " + format::with_commas(record.best_score);
    }
    ButtonLook look{.note = std::string(description_of(mode)) + "\n" + progress,
                    .picture = context_.thumbnails.find(key_of(card))};
    if (marks.total() > 0) {
      look.badges = context_.thumbnails.badges_for({true, marks.diamonds > 0, marks.time > 0},
                                                   is_puzzle, badge_height());
      look.badges.caption = format::with_commas(marks.total());
      look.badges.spoken = format::counted(marks.total(), "mark");
    }
    if (menu.tile(is_puzzle ? "puzzles" : name_of(mode), is_puzzle ? "Puzzles" : title_of(mode),
                  look)) {
      context_.requests.open(mode_caves(context_, mode));
    }
  }

  void daily_card(MenuBuilder& menu) {
    const Day today = today_on(context_.platform);
    const format::Marks marks = marks_held(context_.save(), generator::daily_cave(today));
    const int streak = context_.save().diary.streak(today);
    ButtonLook look{
        .note = title_of_day(today) + (marks.cleared ? ", cleared\n" : ", still to win\n") +
                (streak > 0 ? "Streak: " + format::counted(streak, "day") : "One cave for all"),
        .picture = context_.thumbnails.find(key_of(Card::daily))};
    if (marks.cleared) {
      look.badges = context_.thumbnails.badges_for(marks, false, badge_height());
    }
    if (menu.tile("daily", "Daily", look)) {
      context_.requests.open(calendar(context_));
    }
  }

  ScreenContext& context_;
};

}  // namespace

ScreenPointer title(ScreenContext& context) {
  return std::make_unique<TitleScreen>(context);
}

}  // namespace rockfall::app::screens
